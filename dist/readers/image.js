import { readPages } from "../ocr/worker/read-pages.js";
/** Reads a JPEG, PNG, WebP, GIF, AVIF, TIFF or HEIC file by OCR. Boxes are in the displayed image's pixels. */
export function readImage(bytes, options) {
    return readPages("image", bytes, options);
}
