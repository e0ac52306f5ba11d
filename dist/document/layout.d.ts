import type { Box, Document, Page } from "./types.ts";
import { type PlacedWord } from "./words.ts";
/** Words that stand a space apart on one line: what the model gets one box for. */
export type Phrase = Readonly<{
    page: number;
    /** Its line on the page, from 0 at the top. */
    row: number;
    upright: Box;
    words: readonly PlacedWord[];
}>;
/** A page's phrases in reading order: rows from the top, each from the left, with the page set upright. */
export declare function layOutPage(page: Page, number: number): Phrase[];
export declare function layOut(document: Document): Phrase[];
export declare const textOf: (words: readonly PlacedWord[]) => string;
/** Splits a list wherever `key` changes. */
export declare function runsOf<T>(items: readonly T[], key: (item: T) => unknown): T[][];
