import type { Prediction } from "./types.ts";
/** The `top` likeliest tokens and those in `score`, under the softmax of `logits`. */
export declare function predict(logits: Float32Array, top: number, score: readonly number[]): Prediction;
