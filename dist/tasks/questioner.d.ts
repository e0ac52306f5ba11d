import { type Phrase } from "../document/layout.ts";
import type { Document } from "../document/types.ts";
import type { CheckedOptions } from "./options.ts";
import type { Reader, ReaderOptions } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
/** The pages that a call reads, laid out one at a time. */
export declare function pagesOf(document: Document, { region, signal }: CheckedOptions): AsyncGenerator<Readonly<{
    number: number;
    phrases: Phrase[];
}>>;
/** Lays a document out once, for any number of rounds of queries. A `forced` choice reads its first window only. */
export declare function readerOf(runtime: Runtime, document: Document, options: ReaderOptions): Promise<Reader>;
