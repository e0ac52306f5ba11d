import type { Document } from "../document/types.ts";
import type { ReadFlags, TaskFlags } from "./flags.ts";
import type { Job } from "./terminal.ts";
export declare const STDIN = "-";
/** A document, and the path or bytes that it came from. */
export type Input = Readonly<{
    source: string | Uint8Array;
    document: Document;
}>;
export declare function readInput(file: string, flags: ReadFlags, { signal, onProgress }: Job): Promise<Input>;
/** The options of a task on this input, beside its own. */
export declare function callOptions({ source }: Input, { image, password }: TaskFlags, { signal }: Job): {
    image: string | Uint8Array<ArrayBufferLike>;
    password: string | undefined;
    signal: AbortSignal;
};
export declare function readStdin(signal: AbortSignal): Promise<Uint8Array>;
/** Reads a JSON file that a flag names. */
export declare function readJsonFile(path: string): Promise<unknown>;
export declare const isFolder: (path: string) => Promise<boolean>;
/** True also through links, and where a file system ignores case. */
export declare function isSameFile(a: string, b: string): Promise<boolean>;
export declare function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void>;
/** Each named file, and the documents anywhere under each named folder other than `own`, once each. */
export declare function listFiles(names: readonly string[], own: readonly string[], job: Job): Promise<string[]>;
