import { createRequire } from "node:module";
import type { InferenceSession } from "onnxruntime-common";
import { LaytextError } from "../errors.ts";
import { readField, readText } from "../models/protobuf.ts";

export type Output = Readonly<{ data: Float32Array; dims: readonly number[] }>;

/** A model with images in, as BGR planes of shape [count, 3, height, width], and one tensor out. */
export type Network = (planes: Float32Array, height: number, width: number) => Promise<Output>;

// A later protobuf field overrides an earlier one, so these two bytes set `ir_version` to 9, the highest that this
// ONNX Runtime accepts. PP-OCR's exports say 10 and use nothing that it added.
const IR_VERSION_9 = Uint8Array.of(0x08, 9);

export function loadRuntime(): typeof import("onnxruntime-common") {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (cause) {
    const platform = `${process.platform} ${process.arch}`;
    throw new LaytextError("OCR_UNAVAILABLE", `ONNX Runtime does not load on this system (${platform}).`, { cause });
  }
}

export async function loadNetwork(model: Uint8Array, threads: number): Promise<Network> {
  const ort = loadRuntime();
  // Memory patterns are kept for each input shape, and every line has its own.
  const options: InferenceSession.SessionOptions = { intraOpNumThreads: threads, enableMemPattern: false };
  const session = await ort.InferenceSession.create(Buffer.concat([model, IR_VERSION_9]), options);
  return async (planes, height, width) => {
    const input = new ort.Tensor("float32", planes, [planes.length / (3 * height * width), 3, height, width]);
    const { data, dims } = (await session.run({ [session.inputNames[0]!]: input }))[session.outputNames[0]!]!;
    return { data: data as Float32Array, dims };
  };
}

/** A value from an ONNX file's `metadata_props`, which the Node binding does not expose. */
export function readMetadata(model: Uint8Array, key: string): string | undefined {
  const METADATA_PROPS = 14;
  const entry = readField<Uint8Array>(model, METADATA_PROPS).find((one) => readText(one, 1) === key);
  return entry && readText(entry, 2);
}
