import type { Box } from "../../document/types.ts";
import type { PlacedWord } from "../../ocr/line.ts";
import type { PdfPage } from "./document.ts";
/** Something laid over the page. A stamp has no `lines`: only OCR can read it. */
export type Annotation = Readonly<{
    box: Box;
    lines?: readonly (readonly PlacedWord[])[];
}>;
/** The values of form fields and the notes typed onto a page, set in their rectangles along the page's `angle`. */
export declare function readAnnotations(page: PdfPage, angle: number): Annotation[];
