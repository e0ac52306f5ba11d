import { type OpenFile, type Role } from "./files.ts";
/** Arrays of float32 are read. Other arrays, such as the vocabulary, are stepped over and give only their length. */
export type HeaderValue = string | boolean | number | Float32Array | Readonly<{
    length: number;
}>;
export type TensorInfo = Readonly<{
    name: string;
    /** Outermost first, as in PyTorch. */
    shape: readonly number[];
    /** ggml's type number. */
    type: number;
    /** From the start of the file. */
    offset: number;
    /** 0 for a type that only llama.cpp knows. */
    size: number;
}>;
export type GgufHeader = Readonly<{
    metadata: ReadonlyMap<string, HeaderValue>;
    tensors: readonly TensorInfo[];
}>;
/** Reads the metadata and the list of tensors, and checks that the file holds every tensor whole. */
export declare function readGgufHeader(path: string, role?: Role): Promise<GgufHeader>;
/** Lends `use` the header and the open file that it describes. */
export declare function withGguf<T>(path: string, role: Role, use: (header: GgufHeader, file: OpenFile) => Promise<T>): Promise<T>;
