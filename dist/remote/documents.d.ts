import { readDocument } from "../readers/index.ts";
import { type ReadOptions } from "../readers/options.ts";
/**
 * A `readDocument` that remembers the latest files, since chat clients and agents send one again with each question.
 * Only the same bytes and password find an entry, so it gives nobody a document that they could not read themselves.
 */
export declare function rememberingReader(defaults?: ReadOptions): typeof readDocument;
