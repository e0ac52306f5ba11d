import type { Box } from "../../document/types.js";
import type { PlacedWord } from "../../ocr/line.js";
import type { PdfPage } from "./document.js";
/** Something laid over the page. A stamp has no `lines`: only OCR can read it. */
export type Annotation = Readonly<{
    box: Box;
    lines?: readonly (readonly PlacedWord[])[];
}>;
/** The values of form fields and the notes typed onto a page, set in their rectangles along the page's `angle`. */
export declare function readAnnotations(page: PdfPage, angle: number): Annotation[];
