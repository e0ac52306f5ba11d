import type { Tokenizer } from "../llm/types.ts";
import type { Random } from "./random.ts";
import type { Sample } from "./sample.ts";
/** Plain words that are one token each, from the part of the vocabulary that every base has. */
export declare function plainWords(tokenizer: Tokenizer): string[];
/** Words and figures strewn over a page, with nothing to ask: it teaches each token where it lies. */
export declare function scatteredPage(words: readonly string[], random: Random): Sample;
export type Pairing = "beside" | "below";
/** Random words as keys and values. Fed in random order, only their boxes say which value is whose. */
export declare function pairedPage(words: readonly string[], random: Random, pairing: Pairing, pairs?: number): Sample;
