import type { Document } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import { assemble, isAssembled } from "./assemble.ts";
import { type FileInput, isFileInput, readBytes } from "./bytes.ts";
import { readJson } from "./json.ts";
import { type ReadOptions, type ResolvedReadOptions, resolveReadOptions } from "./options.ts";
import { sniff } from "./sniff.ts";
import { readText } from "./text.ts";

export type { ReadLimits, ReadOptions } from "./options.ts";

/** A file's path, `file:` URL or content; a `Document`; or the parsed JSON of an OCR engine. */
export type DocumentInput = FileInput | Document | object;

/**
 * Reads a PDF, an image or an OCR engine's output, telling the format from the content.
 * The result is frozen, and passing it in again returns it at once.
 */
export async function readDocument(input: DocumentInput, options?: ReadOptions): Promise<Document> {
  const resolved = resolveReadOptions(options);
  resolved.signal?.throwIfAborted();
  if (isFileInput(input)) return readFile(await readBytes(input, resolved), resolved);
  if (typeof input !== "object" || input === null || input instanceof Promise) {
    const found = input instanceof Promise ? "a promise; await it first" : input === null ? "null" : typeof input;
    throw new LaytextError("INVALID_ARGUMENT", `Expected a path, bytes, a Blob or parsed JSON, but got ${found}.`);
  }
  return isAssembled(input, resolved) ? input : assemble(readJson(input), resolved);
}

async function readFile(bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document> {
  options.signal?.throwIfAborted();
  const kind = sniff(bytes);
  if (kind === "text") return assemble(await readText(bytes, options.limits), options);
  const read = kind === "pdf" ? (await import("./pdf/index.ts")).readPdf : (await import("./image.ts")).readImage;
  const { pages } = await read(bytes, options);
  return assemble({ pages: pages.map((page) => ({ ...page, final: true })) }, options);
}
