import type { GgufMetadata } from "./gguf.ts";
import type { LlamaConfig } from "./llama-config.ts";
/** A checkpoint's tokeniser and chat template, as llama.cpp reads them. */
export declare function vocabularyMetadata(folder: string, config: LlamaConfig): Promise<GgufMetadata>;
