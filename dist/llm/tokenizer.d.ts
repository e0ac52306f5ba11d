import { EngineProcess } from "./process.ts";
import type { Tokenizer } from "./types.ts";
import type { Pieces } from "./vocabulary.ts";
/** The tokeniser of the model that `worker` has loaded. */
export declare function remoteTokenizer(worker: EngineProcess, { bytes, offsets }: Pieces): Tokenizer;
/** Opens a GGUF model's vocabulary without reading its weights. */
export declare function openTokenizer(path: string): Promise<Tokenizer & {
    dispose(): Promise<void>;
}>;
