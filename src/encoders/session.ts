import type { InferenceSession } from "onnxruntime-common";
import { unusable } from "../models/files.ts";
import { loadRuntime, type Output } from "../ocr/network.ts";
import type { Window } from "./processor.ts";

/** Runs in a worker process, which serves one encoder. */
let session: InferenceSession | undefined;

export async function openSession(path: string, threads: number): Promise<void> {
  const options: InferenceSession.SessionOptions = { intraOpNumThreads: threads, enableMemPattern: false };
  session = await loadRuntime()
    .InferenceSession.create(path, options)
    .catch((cause: Error) => {
      throw unusable("model", path, cause.message.replace(/\.$/, ""));
    });
}

/** `picture` is a square of RGB bytes. */
export async function runSession(inputs: Window["inputs"], picture: Uint8Array, output: string): Promise<Output> {
  const [{ Tensor }, tokens, side] = [loadRuntime(), inputs.ids.length, Math.sqrt(picture.length / 3)];
  const rows = Object.entries(inputs).map(([name, values]) => [
    name,
    new Tensor("int32", values, name === "boxes" ? [tokens, 4] : [tokens]),
  ]);
  const pixels = new Tensor("float32", Float32Array.from(picture), [1, side, side, 3]);
  // This ONNX Runtime misnames its results when it is asked for only some outputs.
  const { data, dims } = (await session!.run({ ...Object.fromEntries(rows), pixels }))[output]!;
  return { data: data as Float32Array, dims };
}
