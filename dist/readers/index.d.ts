import type { Document } from "../document/types.ts";
import { type FileInput } from "./bytes.ts";
import { type ReadOptions } from "./options.ts";
export type { ReadLimits, ReadOptions } from "./options.ts";
/** A file's path, `file:` URL or content; a `Document`; or the parsed JSON of an OCR engine. */
export type DocumentInput = FileInput | Document | object;
/**
 * Reads a PDF, an image or an OCR engine's output, telling the format from the content.
 * The result is frozen, and passing it in again returns it at once.
 */
export declare function readDocument(input: DocumentInput, options?: ReadOptions): Promise<Document>;
