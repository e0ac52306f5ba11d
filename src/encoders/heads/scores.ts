import type { Finding } from "../../tasks/decoding/finding.ts";
import type { PageWord } from "../processor.ts";

export function softmax(logits: readonly number[] | Float32Array): number[] {
  const largest = Math.max(...logits);
  const weights = Array.from(logits, (logit) => Math.exp(logit - largest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

export const findingOf = (words: readonly PageWord[], probability: number): Finding => ({
  text: words.map(({ word }) => word.text).join(" "),
  probability,
  cited: words.map(({ word, phrase }) => ({ phrase, whole: word, word })),
});
