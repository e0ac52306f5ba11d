import { type Edit, type Span, type SpanResult, type Step } from "./protocol.ts";
import type { Appended } from "./types.ts";
/** Packs appends into batches, first come first served, and keeps the operations on each sequence in order. */
export declare class Scheduler {
    private readonly queue;
    /** The positions that each sequence has in the cache: fewer than its length while it waits or after a failure. */
    private readonly held;
    private running;
    /** Why a step failed, after which none runs again. */
    private failure;
    private readonly run;
    private readonly batchSize;
    private readonly contextSize;
    constructor(run: (step: Step) => Promise<SpanResult[]>, batchSize: number, contextSize: number);
    edit(edit: Edit): void;
    append(span: Span, signal: AbortSignal | undefined): Promise<Appended>;
    /** Resolves once everything asked so far is done. */
    idle(): Promise<void>;
    private enqueue;
    private drain;
    private plan;
    private planEdit;
    /** Returns the number of rows that it adds to the batch. */
    private planAppend;
    private advance;
    private reject;
}
