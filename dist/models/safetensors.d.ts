import { type Role } from "./files.ts";
export type FloatTensor = Readonly<{
    shape: readonly number[];
    values: Float32Array;
}>;
export type StoredTensor = Readonly<{
    shape: readonly number[];
    /** Reads `count` values from the `first` on, or all of them. */
    read(first?: number, count?: number): Promise<Float32Array>;
}>;
/** Holds no file open, and no values until a tensor is read. */
export type Safetensors = Readonly<{
    tensors: ReadonlyMap<string, StoredTensor>;
    metadata: Readonly<Record<string, string>>;
}>;
/** Lists the tensors of one file, or of a checkpoint folder with one file or several shards. */
export declare function readSafetensors(path: string, role?: Role): Promise<Safetensors>;
export declare function fromHalves(bytes: ArrayBuffer): Float32Array;
/** Writes f32 tensors to one file and renames it into place. */
export declare function writeSafetensors(path: string, tensors: Readonly<Record<string, FloatTensor>>, metadata?: Readonly<Record<string, string>>): Promise<void>;
