import type { Document } from "../document/types.js";
import type { ResolvedReadOptions } from "./options.js";
/** Reads a JPEG, PNG, WebP, GIF, AVIF, TIFF or HEIC file by OCR. Boxes are in the displayed image's pixels. */
export declare function readImage(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document>;
