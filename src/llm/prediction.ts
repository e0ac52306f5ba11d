import type { Prediction } from "./types.ts";

/** A million tokens this far below the best add under 1e-4 to the sum, so their exponentials are skipped. */
const NEGLIGIBLE = 24;

/** The `top` likeliest tokens and those in `score`, under the softmax of `logits`. */
export function predict(logits: Float32Array, top: number, score: readonly number[]): Prediction {
  const ranked = likeliest(logits, Math.max(1, Math.min(top, logits.length)));
  const logSum = logSumExp(logits, logits[ranked[0]!]!);
  if (!Number.isFinite(logSum)) throw new Error("the model's output is not a number, so its weights are damaged");
  const tokens = ranked.subarray(0, top);
  const logProbability = (token: number) => logits[token]! - logSum;
  return {
    tokens,
    logProbabilities: Float32Array.from(tokens, logProbability),
    scores: Float32Array.from(score, logProbability),
  };
}

/** Insertion into a short sorted list, which nearly every token misses at the first comparison. */
function likeliest(logits: Float32Array, count: number): Int32Array {
  const tokens = new Int32Array(count);
  let least = Number.NEGATIVE_INFINITY;
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token]!;
    if (logit <= least && token >= count) continue;
    let place = Math.min(token, count - 1);
    for (; place > 0 && logits[tokens[place - 1]!]! < logit; place--) tokens[place] = tokens[place - 1]!;
    tokens[place] = token;
    least = logits[tokens[count - 1]!]!;
  }
  return tokens;
}

function logSumExp(logits: Float32Array, largest: number): number {
  let sum = 0;
  for (let token = 0; token < logits.length; token++) {
    const gap = largest - logits[token]!;
    if (!(gap > NEGLIGIBLE)) sum += Math.exp(-gap);
  }
  return largest + Math.log(sum);
}
