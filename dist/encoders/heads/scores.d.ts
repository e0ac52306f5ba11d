import type { Finding } from "../../tasks/decoding/finding.js";
import type { PageWord } from "../processor.js";
export declare function softmax(logits: readonly number[] | Float32Array): number[];
export declare const findingOf: (words: readonly PageWord[], probability: number) => Finding;
