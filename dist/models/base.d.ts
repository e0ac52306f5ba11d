import type { JobOptions } from "../progress.ts";
import { DEFAULT_BASE } from "./catalogue.ts";
export { DEFAULT_BASE };
export type Base = Readonly<{
    /** A GGUF model whose header is sound and whose tensors are all there. */
    path: string;
    /** The hub name, or else the name of the file or folder. */
    name: string;
}>;
/** The files in a folder that `laytext convert` wrote. Only a LayTextLLM checkpoint gives an adapter. */
export declare const [CONVERTED_FILE, CONVERTED_ADAPTER]: [string, string];
/**
 * The GGUF model for `source`: a known hub name, a checkpoint folder or a GGUF file. The first two are converted to
 * q8_0 once and then come from the cache, with no network.
 */
export declare function resolveBase(source?: string, options?: JobOptions): Promise<Base>;
/** The folder with the safetensors of `source`, a known hub name or a checkpoint folder, as training needs it. */
export declare function resolveCheckpoint(source?: string, options?: JobOptions): Promise<string>;
