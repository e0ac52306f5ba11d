import type { JobOptions } from "../progress.ts";
/**
 * The folder with the OCR weights: `dir` or LAYTEXT_OCR_DIR as it is, or else the cache, into which the makers'
 * files download as det/inference.{onnx,yml} and rec/inference.{onnx,yml}.
 */
export declare function ensureOcrModels(options?: JobOptions & {
    dir?: string;
}): Promise<string>;
