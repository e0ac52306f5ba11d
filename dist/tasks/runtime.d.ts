import type { Phrase } from "../document/layout.js";
import type { Document } from "../document/types.js";
import type { Backend, Engine } from "../llm/types.js";
import type { Adapter } from "../models/adapter.js";
import type { Format } from "../prompt/format.js";
import type { Finding, Table } from "./decoding/finding.js";
import type { Job } from "./decoding/job.js";
import type { Reader, ReaderOptions, Runner } from "./reader.js";
/** A running engine, with the way its model is spoken to. */
export declare class Runtime implements Runner {
    #private;
    readonly engine: Engine;
    readonly format: Format;
    readonly adapter: Adapter | undefined;
    constructor(engine: Engine, format: Format, adapter: Adapter | undefined);
    get backend(): Backend;
    get alive(): boolean;
    reader(document: Document, options: ReaderOptions): Promise<Reader>;
    dispose(): Promise<void>;
    /** Reads the phrases once, and decodes the jobs as branches in shared batches. */
    run(phrases: readonly Phrase[], jobs: readonly Job[], { signal, sheets }: Partial<Pick<ReaderOptions, "signal" | "sheets">>, onResult: (index: number, result: Finding | Table) => void): Promise<void>;
}
