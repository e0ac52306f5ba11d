import type { Document } from "../document/types.ts";
import type { ResolvedReadOptions } from "./options.ts";
/** Reads a JPEG, PNG, WebP, GIF, AVIF, TIFF or HEIC file by OCR. Boxes are in the displayed image's pixels. */
export declare function readImage(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document>;
