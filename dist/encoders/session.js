import { unusable } from "../models/files.js";
import { loadRuntime } from "../ocr/network.js";
/** Runs in a worker process, which serves one encoder. */
let session;
export async function openSession(path, threads) {
    const options = { intraOpNumThreads: threads, enableMemPattern: false };
    session = await loadRuntime()
        .InferenceSession.create(path, options)
        .catch((cause) => {
        throw unusable("model", path, cause.message.replace(/\.$/, ""));
    });
}
/** `picture` is a square of RGB bytes. */
export async function runSession(inputs, picture, output) {
    const [{ Tensor }, tokens, side] = [loadRuntime(), inputs.ids.length, Math.sqrt(picture.length / 3)];
    const rows = Object.entries(inputs).map(([name, values]) => [
        name,
        new Tensor("int32", values, name === "boxes" ? [tokens, 4] : [tokens]),
    ]);
    const pixels = new Tensor("float32", Float32Array.from(picture), [1, side, side, 3]);
    // This ONNX Runtime misnames its results when it is asked for only some outputs.
    const { data, dims } = (await session.run({ ...Object.fromEntries(rows), pixels }))[output];
    return { data: data, dims };
}
