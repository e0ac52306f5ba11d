import { type ResolvedReadOptions } from "./options.ts";
/** A file: its path, its `file:` URL or its content. */
export type FileInput = string | URL | Uint8Array | ArrayBuffer | Blob;
export declare function isFileInput(input: unknown): input is FileInput;
/** The content of a file, within the limit on bytes. */
export declare function readBytes(input: FileInput, options: ResolvedReadOptions): Promise<Uint8Array>;
