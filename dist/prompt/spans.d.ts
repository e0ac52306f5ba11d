import type { Tokenizer } from "../llm/types.ts";
import type { Passage, PassageWord } from "./format.ts";
/** UTF-8 with one character for each byte. Tokens may split a character, so copying is matched in bytes. */
export type Bytes = string;
export declare const toBytes: (text: string) => Bytes;
export declare const fromBytes: (bytes: Bytes) => string;
export declare const bytesOf: (tokenizer: Tokenizer, token: number) => Bytes;
/** All or part of one word of a passage, by the word's index and byte offsets. */
export type Span = Readonly<{
    word: number;
    from: number;
    to: number;
}>;
/** The places in a passage that a value can be copied from. */
export declare class Spans {
    #private;
    readonly passage: Passage;
    private readonly tokenizer;
    constructor(passage: Passage, tokenizer: Tokenizer);
    /** The spans that spell `bytes`, whether or not a value may end where they do. */
    beginning(bytes: Bytes): Span[];
    /** Those of `spans` that go on with `bytes`, grown by them. */
    extend(spans: readonly Span[], bytes: Bytes): Span[];
    mayEnd(span: Span): boolean;
    /** Every place where `bytes` is printed as a word or a separable part of one. */
    occurrences(bytes: Bytes): Span[];
    /** What follows the span up to the next place where a value may end. */
    rest(span: Span): Bytes;
    isWhole(span: Span): boolean;
    wordOf(span: Span): PassageWord;
    /** The span's start and end as indices into its word's text. */
    indices(span: Span): [from: number, to: number];
    /** The position that follows the span in the passage, unless the span ends inside one of the passage's tokens. */
    positionAfter(span: Span): number | undefined;
    /** For each of the tokens that spell the span after a space, the position in the passage that it copies. */
    sources(span: Span, spelling: readonly number[]): number[];
}
