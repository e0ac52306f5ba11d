import type { Phrase } from "../document/layout.ts";
import type { Document } from "../document/types.ts";
import type { Backend, Engine } from "../llm/types.ts";
import type { Adapter } from "../models/adapter.ts";
import type { Format } from "../prompt/format.ts";
import type { Finding, Table } from "./decoding/finding.ts";
import type { Job } from "./decoding/job.ts";
import type { Reader, ReaderOptions, Runner } from "./reader.ts";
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
