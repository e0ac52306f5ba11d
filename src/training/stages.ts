import { pairedPage, scatteredPage } from "./geometry-pages.ts";
import type { Source, Stage } from "./pack.ts";

export const NEW_RANKS = { sharedRank: 16, partialRank: 16 };

/** Rises over the first `rise` of a stage, and falls to nothing over its last `fall`. */
export const trapezoid = (peak: number, rise: number, fall: number) => (progress: number) =>
  peak * Math.min(progress / rise, 1, (1 - progress) / fall);

export function paired(words: readonly string[], share: number, weights: Source["weights"]): Source {
  return {
    share,
    draw: (random) => pairedPage(words, random, random.chance(0.75) ? "beside" : "below"),
    shuffled: 1,
    weights,
  };
}

/** The projector and the box ranks of the first blocks learn to tell every token where it lies. */
export function places(words: readonly string[]): Stage {
  return {
    steps: 700,
    tokensPerStep: 1,
    rate: trapezoid(5e-3, 0.015, 0.4),
    sources: [{ share: 1, draw: (random) => scatteredPage(words, random), shuffled: 1, weights: { own: 1, drift: 1 } }],
  };
}

/** The whole model learns to go from a key to the value that its box pairs it with. */
export function pairs(words: readonly string[]): Stage {
  return {
    steps: 160,
    tokensPerStep: 330,
    rate: trapezoid(1.6e-3, 0.05, 0.1),
    sources: [paired(words, 1, { own: 2, asked: 2, pointer: 0.5 })],
  };
}

/**
 * Comes first in a run that begins from an adapter, which lacks the head of the box loss.
 * The trainer takes a step at the rate 0 to mean: fit that head to these pages, and change nothing else.
 */
export function refit(sources: readonly Source[]): Stage {
  return { steps: 1, tokensPerStep: 12_000, rate: () => 0, sources };
}
