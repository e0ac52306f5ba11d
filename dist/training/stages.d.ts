import type { Source, Stage } from "./pack.ts";
export declare const NEW_RANKS: {
    sharedRank: number;
    partialRank: number;
};
/** Rises over the first `rise` of a stage, and falls to nothing over its last `fall`. */
export declare const trapezoid: (peak: number, rise: number, fall: number) => (progress: number) => number;
export declare function paired(words: readonly string[], share: number, weights: Source["weights"]): Source;
/** The projector and the box ranks of the first blocks learn to tell every token where it lies. */
export declare function places(words: readonly string[]): Stage;
/** The whole model learns to go from a key to the value that its box pairs it with. */
export declare function pairs(words: readonly string[]): Stage;
/**
 * Comes first in a run that begins from an adapter, which lacks the head of the box loss.
 * The trainer takes a step at the rate 0 to mean: fit that head to these pages, and change nothing else.
 */
export declare function refit(sources: readonly Source[]): Stage;
