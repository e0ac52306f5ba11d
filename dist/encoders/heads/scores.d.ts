import type { Finding } from "../../tasks/decoding/finding.ts";
import type { PageWord } from "../processor.ts";
export declare function softmax(logits: readonly number[] | Float32Array): number[];
export declare const findingOf: (words: readonly PageWord[], probability: number) => Finding;
