import { type ConvertOptions } from "./convert.ts";
export declare const isLayTextLlm: (tensors: ReadonlyMap<string, unknown>) => boolean;
/** Turns a released LayTextLLM checkpoint into a base and an adapter in `out`, a few megabytes at a time. */
export declare function convertLayTextLlm(folder: string, out: string, options: ConvertOptions & {
    alpha?: number;
}): Promise<{
    model: string;
    adapter: string;
}>;
