import type { Engine, Sequence } from "../llm/types.ts";
import type { Adapter } from "../models/adapter.ts";
import type { Passage } from "../prompt/format.ts";
import { Pointer } from "./decoding/pointer.ts";
/** A passage in the model's cache. Fork `sequence`; never append to it. */
export type ReadPassage = Readonly<{
    sequence: Sequence;
    pointer: Pointer | undefined;
}>;
/** What branches need beside their passage. */
export type Demand = Readonly<{
    positions: number;
    sequences: number;
}>;
/** Shares the engine's cache among concurrent calls: each passage is read once, and work waits its turn for room. */
export declare class Passages {
    #private;
    private readonly engine;
    private readonly adapter;
    constructor(engine: Engine, adapter: Adapter | undefined);
    /** Runs `work` once the passage has been read and the cache has room for its branches. */
    use<T>(passage: Passage, demand: Demand, signal: AbortSignal | undefined, work: (read: ReadPassage) => Promise<T>): Promise<T>;
}
