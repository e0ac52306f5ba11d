import { type FileHandle, writeFile } from "node:fs/promises";
import { z } from "zod";
import { LaytextError } from "../errors.ts";
/** What a file of weights is to the user. It picks the error codes and the word in messages. */
export type Role = "model" | "adapter";
export declare function unusable(role: Role, path: string, reason: string, cause?: unknown): LaytextError;
export declare const exists: (path: string) => Promise<boolean>;
export type OpenFile = Readonly<{
    size: number;
    read(offset: number, length: number): Promise<Buffer<ArrayBuffer>>;
}>;
/** Lends `use` an open file. Each read is whole and has its own memory, so typed arrays may view it. */
export declare function withFile<T>(role: Role, path: string, use: (file: OpenFile) => Promise<T>): Promise<T>;
/** Checks `value`, which came from the file at `path`, and names the first field that is wrong. */
export declare function validate<T>(schema: z.ZodType<T>, value: unknown, role: Role, path: string): T;
/** Reads one of a checkpoint's JSON files. */
export declare function readModelJson<T>(path: string, schema: z.ZodType<T>): Promise<T>;
/** Turns a refusal by the file system into a typed error, and passes any other error on. */
export declare function writeFailure(path: string, cause: unknown): unknown;
/** Readers of `path` see the old file or the whole new one, never a part. A failure leaves nothing behind. */
export declare function writeAtomically(path: string, content: Parameters<typeof writeFile>[1], mode?: number): Promise<void>;
/** One `write` may take only some of the bytes, as on a disk that is nearly full. */
export declare function writeAt(handle: FileHandle, bytes: Uint8Array, position: number): Promise<void>;
export declare const bytesOf: (array: ArrayBufferView) => Uint8Array;
export declare const elementCount: (shape: readonly number[]) => number;
export declare function allFinite(values: Float32Array): boolean;
