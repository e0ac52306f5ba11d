import { type PlacedWord } from "./words.ts";
/** Joins words that stand a space apart on one line. */
export declare function joinWords(words: readonly PlacedWord[]): PlacedWord[][];
