/** In the page's own units, origin top left, as the page is displayed. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];
export type Word = Readonly<{
    text: string;
    box: Box;
    /** From 0 to 1, where an OCR engine gave one. */
    confidence?: number;
}>;
/** A run of text as its source grouped it. Without `words`, word boxes are estimated from `box`. */
export type Segment = Word & Readonly<{
    words?: readonly Word[];
}>;
export type Page = Readonly<{
    width: number;
    height: number;
    segments: readonly Segment[];
    /** The page's number in its file, from 1. Set only where that is not its place in `pages`. */
    number?: number;
    /** How far the text is turned clockwise on the displayed page, in degrees. Boxes are not corrected for it. */
    angle?: number;
}>;
export type Document = Readonly<{
    pages: readonly Page[];
}>;
