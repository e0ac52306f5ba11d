import type { Appended, Input } from "./types.ts";
/** What the engine and its process say to each other. Sequences are numbered from 0. */
/** llama.cpp allows 256, and sets aside a row of logits for each. */
export declare const MAX_SEQUENCES = 128;
/** Written to the process's log where what came before explains no later failure. */
export declare const LOG_BREAK = "\f";
export type ContextSettings = Readonly<{
    contextSize: number;
    batchSize: number;
    threads: number;
    precise: boolean;
    sharedRank: number;
    tapLayer: number | undefined;
}>;
export type Edit = Readonly<{
    kind: "fork";
    sequence: number;
    source: number;
}> | Readonly<{
    kind: "truncate";
    sequence: number;
    length: number;
}>;
/** Inputs for one sequence from position `start` on, with what `AppendOptions` asks of them. */
export type Span = Readonly<{
    sequence: number;
    start: number;
    inputs: readonly Input[];
    predictions: number;
    top: number;
    score: readonly number[];
    states: boolean;
}>;
/** Edits to the cache, then one batch with at most one span for each sequence. */
export type Step = Readonly<{
    edits: readonly Edit[];
    spans: readonly Span[];
}>;
/** Undefined where the cache had no room for the span. */
export type SpanResult = Appended | undefined;
