import { checkInteger } from "./checks.js";
import { CANNOT_START, loadModel } from "./loading.js";
import { EngineProcess } from "./process.js";
/** The tokeniser of the model that `worker` has loaded. */
export function remoteTokenizer(worker, { bytes, offsets }) {
    return {
        tokenize: (texts) => worker.call("tokenize", [texts]),
        piece(token) {
            checkInteger("A token", token, 0, offsets.length - 2);
            return bytes.subarray(offsets[token], offsets[token + 1]);
        },
    };
}
/** Opens a GGUF model's vocabulary without reading its weights. */
export async function openTokenizer(path) {
    const worker = new EngineProcess();
    try {
        await worker.call("openDevices", [false], CANNOT_START);
        const { pieces } = await loadModel(worker, path, true);
        return { ...remoteTokenizer(worker, pieces), dispose: () => worker.dispose() };
    }
    catch (error) {
        await worker.kill();
        throw error;
    }
}
