import type { Box, Word } from "../document/types.ts";
import type { DraftSegment, DraftWord } from "./draft.ts";
/** Composes accents, drops invisible characters, and leaves one space or one line break between words. */
export declare function cleanText(text: string): string;
export declare const withoutSpaces: (text: string) => string;
/** Joins the words that `text` shows with no space between them, such as "9", "." and "00". */
export declare function joinAsIn(text: string, words: readonly Word[]): Word[];
/** Breaks a paragraph evenly into as many lines as its box would hold. */
export declare function wrapText(text: string, box: Box): string;
export type Span = Readonly<{
    start: number;
    end: number;
}>;
/** Gives each word to the line whose span of the whole text holds its offset. Words in no line follow the lines. */
export declare function fillLines(lines: readonly (DraftSegment & {
    spans: readonly Span[];
})[], words: readonly (DraftWord & {
    offset: number;
})[]): DraftSegment[];
/** Slices one text many times by offsets in code points, as Python and Google count them. */
export declare function sliceCodePoints(text: string): (start: number, end?: number) => string;
