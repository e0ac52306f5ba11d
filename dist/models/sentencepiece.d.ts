import type { GgufMetadata } from "./gguf.ts";
import type { LlamaConfig } from "./llama-config.ts";
/** A `tokenizer.model` of Llama 2's kind, as llama.cpp reads it. Spare rows of the embedding table get unused tokens. */
export declare function sentencePieceMetadata(path: string, config: LlamaConfig): Promise<GgufMetadata>;
