import type { Document } from "../document/types.ts";
import { readPages } from "../ocr/worker/read-pages.ts";
import type { ResolvedReadOptions } from "./options.ts";

/** Reads a JPEG, PNG, WebP, GIF, AVIF, TIFF or HEIC file by OCR. Boxes are in the displayed image's pixels. */
export function readImage(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document> {
  return readPages("image", bytes, options);
}
