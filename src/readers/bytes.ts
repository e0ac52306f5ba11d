import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { LaytextError } from "../errors.ts";
import { checkLimit, type ResolvedReadOptions } from "./options.ts";

/** A file: its path, its `file:` URL or its content. */
export type FileInput = string | URL | Uint8Array | ArrayBuffer | Blob;

export function isFileInput(input: unknown): input is FileInput {
  return typeof input === "string" || [URL, Uint8Array, ArrayBuffer, Blob].some((type) => input instanceof type);
}

/** The content of a file, within the limit on bytes. */
export async function readBytes(input: FileInput, options: ResolvedReadOptions): Promise<Uint8Array> {
  if (typeof input === "string" || input instanceof URL) return readPath(toPath(input), options);
  checkLimit("bytes", input instanceof Blob ? input.size : input.byteLength, options.limits);
  if (input instanceof Uint8Array) return input;
  return new Uint8Array(input instanceof Blob ? await input.arrayBuffer().catch(failToRead) : input);
}

function failToRead(cause: unknown): never {
  throw new LaytextError("FILE_UNREADABLE", "Cannot read the Blob. Its file may have changed or gone.", { cause });
}

function toPath(input: string | URL): string {
  if (typeof input === "string") {
    // Checked first, so that a document passed as a string is never quoted as a missing file's name.
    if (/^\s*(<|\{\s*"|\[\s*[[{"])|^data:|[\n\0]/.test(input) || input.length > 4096) {
      throw new LaytextError("INVALID_ARGUMENT", "A string is read as a path. Pass a file's content as bytes.");
    }
    if (!/^(file|https?):\/\//i.test(input)) return input;
  }
  try {
    return fileURLToPath(input);
  } catch {
    throw new LaytextError("INVALID_ARGUMENT", "Only local files are read. Download the file and pass its bytes.");
  }
}

async function readPath(path: string, { limits, signal }: ResolvedReadOptions): Promise<Uint8Array> {
  try {
    checkLimit("bytes", (await stat(path)).size, limits);
    // A pipe states no size, so the bytes are counted as they come too.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      checkLimit("bytes", size, limits);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    signal?.throwIfAborted();
    throw cause instanceof LaytextError ? cause : fileError(path, cause as NodeJS.ErrnoException);
  }
}

function fileError(path: string, cause: NodeJS.ErrnoException): LaytextError {
  if (cause.code === "ENOENT" || cause.code === "ENOTDIR") {
    return new LaytextError("FILE_NOT_FOUND", `There is no file at ${path}.`, { cause });
  }
  const reason = cause.code === "EISDIR" ? "it is a folder; pass the files in it" : cause.code;
  return new LaytextError("FILE_UNREADABLE", `Cannot read ${path}: ${reason}.`, { cause });
}
