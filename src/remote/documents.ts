import { subtle } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Document } from "../document/types.ts";
import { isFileInput, readBytes } from "../readers/bytes.ts";
import { type DocumentInput, readDocument } from "../readers/index.ts";
import { type ReadOptions, resolveReadOptions } from "../readers/options.ts";

/** About 50 MB. */
const KEPT_WORDS = 200_000;
const KEPT_DOCUMENTS = 64;
const KEPT_MS = 10 * 60_000;

const wordsOf = ({ pages }: Document): number =>
  pages.flatMap((page) => page.segments).reduce((sum, { words }) => sum + (words?.length ?? 1), pages.length + 1);

/**
 * A `readDocument` that remembers the latest files, since chat clients and agents send one again with each question.
 * Only the same bytes and password find an entry, so it gives nobody a document that they could not read themselves.
 */
export function rememberingReader(defaults: ReadOptions = {}): typeof readDocument {
  const kept = new LRUCache<string, Document>({
    ...{ max: KEPT_DOCUMENTS, maxSize: KEPT_WORDS, sizeCalculation: wordsOf },
    ...{ ttl: KEPT_MS, ttlAutopurge: true },
  });
  return async (input: DocumentInput, given?: ReadOptions) => {
    const options = resolveReadOptions({ ...defaults, ...given });
    if (!isFileInput(input)) return readDocument(input, options);
    const bytes = await readBytes(input, options);
    const digest = Buffer.from(await subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)).toString("base64");
    const key = JSON.stringify([digest, options.password, options.pages]);
    const document = kept.get(key) ?? (await readDocument(bytes, options));
    kept.set(key, document);
    return document;
  };
}
