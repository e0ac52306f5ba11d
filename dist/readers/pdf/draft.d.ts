import type { Draft } from "../../ocr/source.ts";
import type { PdfPage } from "./document.ts";
/** Reads a page's text layer and annotations, and marks for OCR whatever may show words that those do not give. */
export declare function draftPage(page: PdfPage): Draft;
