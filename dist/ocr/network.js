import { createRequire } from "node:module";
import { LaytextError } from "../errors.js";
import { readField, readText } from "../models/protobuf.js";
// A later protobuf field overrides an earlier one, so these two bytes set `ir_version` to 9, the highest that this
// ONNX Runtime accepts. PP-OCR's exports say 10 and use nothing that it added.
const IR_VERSION_9 = Uint8Array.of(0x08, 9);
export function loadRuntime() {
    try {
        return createRequire(import.meta.url)("onnxruntime-node");
    }
    catch (cause) {
        const platform = `${process.platform} ${process.arch}`;
        throw new LaytextError("OCR_UNAVAILABLE", `ONNX Runtime does not load on this system (${platform}).`, { cause });
    }
}
export async function loadNetwork(model, threads) {
    const ort = loadRuntime();
    // Memory patterns are kept for each input shape, and every line has its own.
    const options = { intraOpNumThreads: threads, enableMemPattern: false };
    const session = await ort.InferenceSession.create(Buffer.concat([model, IR_VERSION_9]), options);
    return async (planes, height, width) => {
        const input = new ort.Tensor("float32", planes, [planes.length / (3 * height * width), 3, height, width]);
        const { data, dims } = (await session.run({ [session.inputNames[0]]: input }))[session.outputNames[0]];
        return { data: data, dims };
    };
}
/** A value from an ONNX file's `metadata_props`, which the Node binding does not expose. */
export function readMetadata(model, key) {
    const METADATA_PROPS = 14;
    const entry = readField(model, METADATA_PROPS).find((one) => readText(one, 1) === key);
    return entry && readText(entry, 2);
}
