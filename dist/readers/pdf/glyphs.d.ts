import { type PlacedWord } from "../../ocr/line.ts";
import type { PdfPage } from "./document.ts";
/** A drawn character, as wide as its advance. A space is a glyph too. */
export type Glyph = PlacedWord & Readonly<{
    unmapped: boolean;
}>;
/** What one text-showing operator drew, in the displayed page. */
export type Run = Readonly<{
    glyphs: readonly Glyph[];
    font: number;
    invisible: boolean;
}>;
/** A line of type, and the height of its middle above the baseline, in ems. */
export declare const LINE_HEIGHT = 1.1;
export declare function readRuns(page: PdfPage): Run[];
