import type { Page, Segment } from "../document/types.ts";
import type { Size } from "./raster.ts";
import { type Strip } from "./strip.ts";
/** A word with its direction, as OCR and PDF text layers both give it. */
export type PlacedWord = Readonly<{
    text: string;
    strip: Strip;
    confidence?: number;
}>;
/** The distance from the end of one strip to the start of the next, along the first. */
export declare function gapBetween(a: Strip, b: Strip): number;
export declare function joinWords(words: readonly PlacedWord[]): PlacedWord;
/** Cuts a list wherever `breaks` holds for two neighbours. */
export declare function splitWhere<T>(items: readonly T[], breaks: (before: T, after: T) => boolean): T[][];
/** Makes one word of three or more single letters that stand close and evenly, as in `T O T A L`. */
export declare function joinSpacedLetters(words: readonly PlacedWord[]): PlacedWord[];
/** A line's words as a segment, with boxes kept inside the page. */
export declare function toSegment(line: readonly PlacedWord[], { width, height }: Size): Segment;
/** A direction as a page's `angle`, which is left out for level text. */
export declare function toPageAngle(angle: number): Pick<Page, "angle">;
