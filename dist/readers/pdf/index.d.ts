import type { Document } from "../../document/types.ts";
import type { ResolvedReadOptions } from "../options.ts";
/** Reads a PDF from its text layer and form fields, and by OCR where those fall short. Boxes are in points. */
export declare function readPdf(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document>;
