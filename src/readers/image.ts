import type { Document } from "../document/types.js";
import { readPages } from "../ocr/worker/read-pages.js";
import type { ResolvedReadOptions } from "./options.js";

/** Reads a JPEG, PNG, WebP, GIF, AVIF, TIFF or HEIC file by OCR. Boxes are in the displayed image's pixels. */
export function readImage(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document> {
  return readPages("image", bytes, options);
}
