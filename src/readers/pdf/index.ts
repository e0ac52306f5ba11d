import type { Document } from "../../document/types.js";
import { readPages } from "../../ocr/worker/read-pages.js";
import type { ResolvedReadOptions } from "../options.js";

/** Reads a PDF from its text layer and form fields, and by OCR where those fall short. Boxes are in points. */
export function readPdf(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document> {
  return readPages("pdf", bytes, options);
}
