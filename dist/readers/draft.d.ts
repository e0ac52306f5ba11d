import type { LaytextError } from "../errors.ts";
/** Points as x, y, x, y…: two opposite corners, or a polygon. A quadrilateral starts at the text's own top left. */
export type Shape = readonly number[];
export type DraftWord = Readonly<{
    text: string;
    box?: Shape;
    confidence?: number;
}>;
/** With both `text` and `words`, the text says which words have a space between them. */
export type DraftSegment = DraftWord & Readonly<{
    words?: readonly DraftWord[];
    /** Degrees clockwise, where the source states it. */
    angle?: number;
    /** The text may fill several lines, and does not say where they break. */
    wraps?: boolean;
}>;
/** A page as its format gives it, before `buildPage`. */
export type DraftPage = Readonly<{
    number?: number;
    width?: number;
    height?: number;
    segments: readonly DraftSegment[];
    /** Coordinates are fractions of the page. */
    fractions?: boolean;
    /** Already in our own form, so that its words and `angle` stand as they are. */
    final?: boolean;
    angle?: number;
    /** Why the page cannot be read. Raised only if the page is selected. */
    failure?: (page: number) => LaytextError;
}>;
export type Draft = Readonly<{
    pages: readonly DraftPage[];
    /** Set where the source is one part of a result: what it holds, such as "2 of 5 pages". */
    part?: string;
}>;
/** The shape of a rectangle given by its top left corner and its size. */
export declare const rectangle: (left: number, top: number, width: number, height: number) => Shape;
export declare const checkBox: (checked: boolean) => string;
/** Sorts the pages of a result whose parts may come in any order. */
export declare const byNumber: (a: DraftPage, b: DraftPage) => number;
