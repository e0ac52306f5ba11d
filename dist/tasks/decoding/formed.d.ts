import type { Box } from "../../document/types.ts";
import type { Format } from "../../prompt/format.ts";
import { type Bytes } from "../../prompt/spans.ts";
import type { Branch } from "./branch.ts";
export declare const MAX_BOX_TOKENS = 16;
/** Greedy decoding of text that need not be on the page, among the tokens that keep it `allowed`. */
export declare function writeFreely(branch: Branch, { marks, tokenizer }: Format, maxTokens: number, allowed: (bytes: Bytes, ends: boolean) => boolean): Promise<{
    text: string;
    probability: number;
    chances: readonly number[];
}>;
/** The answer that follows the format's mark for formed answers. */
export declare function formValue(branch: Branch, format: Format): Promise<{
    text: string;
    probability: number;
}>;
/** The box, in shares of its page's frame, that the model writes after a value that has been ended. */
export declare function writeBox(branch: Branch, format: Format, cue: readonly number[]): Promise<Box | undefined>;
/**
 * Which of the spellings the model writes. None may be the beginning of another.
 * The branch must score `scored`, which holds all their tokens.
 */
export declare function choose(branch: Branch, spellings: readonly (readonly number[])[], scored: readonly number[]): Promise<{
    index: number;
    probability: number;
}>;
