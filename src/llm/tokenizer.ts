import { checkInteger } from "./checks.ts";
import { CANNOT_START, loadModel } from "./loading.ts";
import { EngineProcess } from "./process.ts";
import type { Tokenizer } from "./types.ts";
import type { Pieces } from "./vocabulary.ts";

/** The tokeniser of the model that `worker` has loaded. */
export function remoteTokenizer(worker: EngineProcess, { bytes, offsets }: Pieces): Tokenizer {
  return {
    tokenize: (texts) => worker.call("tokenize", [texts]),
    piece(token) {
      checkInteger("A token", token, 0, offsets.length - 2);
      return bytes.subarray(offsets[token], offsets[token + 1]);
    },
  };
}

/** Opens a GGUF model's vocabulary without reading its weights. */
export async function openTokenizer(path: string): Promise<Tokenizer & { dispose(): Promise<void> }> {
  const worker = new EngineProcess();
  try {
    await worker.call("openDevices", [false], CANNOT_START);
    const { pieces } = await loadModel(worker, path, true);
    return { ...remoteTokenizer(worker, pieces), dispose: () => worker.dispose() };
  } catch (error) {
    await worker.kill();
    throw error;
  }
}
