import type { Document } from "../../document/types.js";
import type { ResolvedReadOptions } from "../options.js";
/** Reads a PDF from its text layer and form fields, and by OCR where those fall short. Boxes are in points. */
export declare function readPdf(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document>;
