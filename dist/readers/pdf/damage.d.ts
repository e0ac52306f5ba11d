import type { PdfDocument, PdfPage } from "./document.ts";
import type { Picture } from "./graphics.ts";
/** Whether a compressed stream of drawing commands in an unencrypted PDF fails to unpack. */
export declare function hasBrokenStream(pdf: Buffer): boolean;
/** One page and all that it uses, as a PDF of its own, decrypted and otherwise as stored. */
export declare function extractPage({ pdfium, document }: PdfDocument, number: number): Buffer;
export declare function isDecodable({ pdfium: { api } }: PdfPage, { object }: Picture): boolean;
