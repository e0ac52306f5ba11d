import type { Format } from "../../prompt/format.ts";
import { type Bytes, type Spans } from "../../prompt/spans.ts";
import { type Branch } from "./branch.ts";
/** Longer than a paragraph. A value that gets there is a model going round in circles. */
export declare const MAX_VALUE_TOKENS = 256;
export declare const MAX_GUESS = 12;
/** The value that the layout suggests, what would follow it, and the odds at which the model overrules it. */
export type Expected = Readonly<{
    tokens: readonly number[];
    following: readonly number[];
    odds: number;
}>;
export type CopiedWord = Readonly<{
    bytes: Bytes;
    tokens: readonly number[];
    states: readonly Float32Array[];
}>;
/** No words means that the document does not say. */
export type Copy = Readonly<{
    words: readonly CopiedWord[];
    probability: number;
}>;
/**
 * Greedy decoding, held to the page: each word of the value is a word of the passage, or a separable part of one.
 * The mark that ends the value is left for the caller to write.
 */
export declare function copyValue(branch: Branch, spans: Spans, { marks, tokenizer }: Format, { expected, present }: Readonly<{
    expected?: Expected;
    present?: boolean;
}>): Promise<Copy>;
