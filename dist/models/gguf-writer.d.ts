import { type TensorType } from "./gguf-format.ts";
/** A plain number is a uint32, and `{ float }` a float32: llama.cpp insists on each key's type. */
export type GgufValue = string | boolean | number | Readonly<{
    float: number;
}> | readonly string[] | Int32Array | Float32Array;
export type GgufMetadata = Readonly<Record<string, GgufValue | undefined>>;
export type GgufTensor = Readonly<{
    name: string;
    /** Outermost first, as in PyTorch: [rows, columns]. */
    shape: readonly number[];
    type: TensorType;
    /** Already encoded as `type`. An iterable is consumed only when the tensor's turn comes. */
    data: ArrayBufferView | AsyncIterable<Uint8Array>;
}>;
/** Writes a GGUF file of version 3, one tensor at a time, and renames it into place. Undefined keys are left out. */
export declare function writeGguf(path: string, metadata: GgufMetadata, tensors: readonly GgufTensor[]): Promise<void>;
