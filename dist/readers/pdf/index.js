import { readPages } from "../../ocr/worker/read-pages.js";
/** Reads a PDF from its text layer and form fields, and by OCR where those fall short. Boxes are in points. */
export function readPdf(bytes, options) {
    return readPages("pdf", bytes, options);
}
