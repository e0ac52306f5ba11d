import type { JobOptions } from "../progress.ts";
import { type TensorType } from "./gguf.ts";
import { type LlamaConfig } from "./llama-config.ts";
import { type StoredTensor } from "./safetensors.ts";
export type ConvertOptions = JobOptions & Readonly<{
    type?: TensorType;
}>;
/**
 * Turns a Llama, Qwen2 or Qwen3 checkpoint (config.json, its tokeniser and safetensors) into a GGUF model, q8_0 by default.
 * Throws MODEL_INVALID for anything that it cannot reproduce.
 */
export declare function convertModel(folder: string, outPath: string, options?: ConvertOptions): Promise<void>;
/** The same for these of a checkpoint's tensors. */
export declare function convertTensors(folder: string, config: LlamaConfig, stored: ReadonlyMap<string, StoredTensor>, outPath: string, { type, signal, onProgress }: ConvertOptions): Promise<void>;
