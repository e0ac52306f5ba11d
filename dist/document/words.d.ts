import type { Box, Page, Word } from "./types.ts";
/** A word without white space, which also knows where it lies on the page set upright. */
export type PlacedWord = Word & Readonly<{
    upright: Box;
    angle: number;
}>;
/** The width of text in typical glyphs, halfway between fixed and proportional type. */
export declare function advance(text: string): number;
/** Part of a word, by string index, with its estimated box. */
export declare function slice(word: PlacedWord, from: number, to: number): PlacedWord;
/** Every word of a page, in no particular order. The source's own grouping leaves no trace. */
export declare function placeWords(page: Page, angle: number): PlacedWord[];
