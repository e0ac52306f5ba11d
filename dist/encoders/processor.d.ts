import type { Phrase } from "../document/layout.ts";
import type { Box } from "../document/types.ts";
import type { PlacedWord } from "../document/words.ts";
import type { EncoderSettings } from "./folder.ts";
export type PageWord = Readonly<{
    word: PlacedWord;
    phrase: Phrase;
}>;
/** One token of a page, with its box in thousandths of the page and the index of its word. */
export type Token = Readonly<{
    id: number;
    box: Box;
    word: number;
}>;
/** What the network reads at once. Row `offset` is the page's token `first`, and `count` of them follow each other. */
export type Window = Readonly<{
    inputs: Readonly<Record<"ids" | "types" | "places" | "boxes", Int32Array>>;
    offset: number;
    first: number;
    count: number;
}>;
/** Turns words and boxes into the inputs that the processors of transformers give. */
export declare class Processor {
    #private;
    private readonly settings;
    constructor(settings: EncoderSettings);
    tokensOf(words: readonly PageWord[], [, , width, height]: Box): Token[];
    /** Overlapping windows that together hold every token, each after the question if there is one. */
    windowsOf(tokens: readonly Token[], question?: string): Window[];
}
