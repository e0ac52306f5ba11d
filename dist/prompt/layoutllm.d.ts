import { type Phrase } from "../document/layout.ts";
import type { Encoder } from "../encoders/encoder.ts";
import type { Tokenizer } from "../llm/types.ts";
import { type Format, type Passage, type Sheets } from "./format.ts";
/** A passage that also tells, for each of its embedding rows in order, whether it comes from the picture. */
export type EncodedPassage = Passage & Readonly<{
    isPicture: readonly boolean[];
}>;
export type EncodedFormat = Omit<Format, "passage"> & Readonly<{
    passage(phrases: readonly Phrase[], sheets?: Sheets): Promise<EncodedPassage>;
}>;
/**
 * LayoutLLM's input: for each page, an encoder's rows for the picture and then for the text, in place of any tokens.
 * Questions and replies are as in our own format. Training takes the encoder's `states`, before the projectors.
 */
export declare function layoutLlmFormat(tokenizer: Tokenizer, encoder: Encoder, output: "embeddings" | "states"): Promise<EncodedFormat>;
