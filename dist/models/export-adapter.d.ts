import { type AdapterType } from "./adapter.ts";
import { type GgufHeader } from "./gguf.ts";
/** `encoder` is the id of the encoder that holds the projectors, for an adapter of LayoutLLM's kind. */
export type ExportOptions = Readonly<{
    baseName: string;
    type?: AdapterType;
    encoder?: string;
}>;
/**
 * Turns the trainer's safetensors into an adapter for the model at `baseGguf`. They hold
 * `layers.{i}.{q,k,v,o,gate,up,down}.{a,b}` in transformers' row order with the shared ranks first,
 * `projector.{weight,bias}` and `pointer.{query,key}`. Tensors outside `layers.` that only training needs are left out.
 */
export declare function exportAdapter(weightsPath: string, baseGguf: string, outPath: string, options: ExportOptions): Promise<void>;
export declare function dimensions({ metadata }: GgufHeader, path: string): {
    architecture: "llama" | "qwen2" | "qwen3";
    width: number;
    headSize: number;
    layers: number;
};
