import type { Projector } from "../projector/projector.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Architecture } from "./llama-layout.ts";
import { type FloatTensor, type StoredTensor } from "./safetensors.ts";
export { fingerprint };
declare const PROMPTS: readonly ["laytext-1", "laytextllm", "layoutllm"];
/** Reads the output of block `layer`. `query` and `key` have the shape [size, width]. */
export type PointerWeights = Readonly<{
    layer: number;
    size: number;
    query: Float32Array;
    key: Float32Array;
}>;
/** Everything in an adapter but its LoRA tensors, which llama.cpp reads from `path` itself. */
export type Adapter = Readonly<{
    path: string;
    version: 1;
    base: Readonly<{
        name: string;
        fingerprint: string;
    }>;
    /** The base's, unless it is Llama. llama.cpp takes only a LoRA that names it. */
    architecture?: Exclude<Architecture, "llama">;
    /** Ours, the LayTextLLM authors', or LayoutLLM's, in which an encoder's rows stand for the document. */
    prompt: (typeof PROMPTS)[number];
    /** With "layoutllm", the id of the encoder that lies beside the adapter and holds its projectors. */
    encoder?: string;
    /** The first `sharedRank` ranks apply at every position, the other `partialRank` at box positions only. */
    sharedRank: number;
    partialRank: number;
    projector?: Projector;
    pointer?: PointerWeights;
    /** The weights of a logistic model, stored as f32. May be empty. */
    calibration: readonly number[];
}>;
export type AdapterContent = Omit<Adapter, "path">;
/** By llama.cpp's names: `blk.0.attn_q.weight.lora_a` of shape [rank, in], and `….lora_b` of shape [out, rank]. */
export type LoraTensors = Readonly<Record<string, FloatTensor>>;
/** The same, where a tensor may be read only when its turn comes. */
export type LoraSource = Readonly<Record<string, FloatTensor | StoredTensor>>;
declare const ADAPTER_TYPES: readonly ["f32", "f16", "q8_0"];
export type AdapterType = (typeof ADAPTER_TYPES)[number];
/** Reads an adapter and verifies its checksum. Throws ADAPTER_NOT_FOUND or ADAPTER_INVALID. */
export declare function readAdapter(path: string): Promise<Adapter>;
/** An adapter's LoRA tensors as 32-bit floats. */
export declare function readLora(path: string): Promise<LoraTensors>;
/** Writes an adapter, f16 by default. Under q8_0, a matrix whose rows are not whole blocks of 32 stays f16. */
export declare function writeAdapter(path: string, adapter: AdapterContent, lora: LoraSource, { type: wanted, signal }?: Readonly<{
    type?: AdapterType;
    signal?: AbortSignal;
}>): Promise<void>;
/** Changes an adapter's metadata, such as its calibration, in place or into `outPath`. Tensors keep their bytes. */
export declare function updateAdapter(path: string, changes: Partial<AdapterContent>, outPath?: string): Promise<void>;
/** Throws ADAPTER_MISMATCH unless the model at `ggufPath` comes from the weights that `adapter` was trained on. */
export declare function checkBase(adapter: Adapter, ggufPath: string): Promise<void>;
