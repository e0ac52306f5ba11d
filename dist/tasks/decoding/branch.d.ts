import type { Prediction, Sequence } from "../../llm/types.ts";
/** What the model expects next, and the hidden state that it expects it from; empty without an adapter. */
export type Step = Prediction & Readonly<{
    state: Float32Array;
}>;
export type BranchOptions = Readonly<{
    /** The positions that it may add to its document's. */
    room: number;
    /** The width of hidden states, or 0 if the engine gives none. */
    stateWidth: number;
    score?: readonly number[];
    signal?: AbortSignal;
}>;
/** One query's tokens after a document. Guessed tokens are evaluated in the same batch, and kept if they come true. */
export declare class Branch {
    #private;
    /** The hidden state one position before the first reply, from which the pointer finds the value's label. */
    cue: Float32Array | undefined;
    private readonly sequence;
    private readonly options;
    constructor(sequence: Sequence, options: BranchOptions);
    /** The positions written so far. */
    get length(): number;
    write(tokens: readonly number[]): void;
    /** Forgets everything, as if just forked. */
    clear(): void;
    /** The prediction after what has been written. `guess` is asked only if the model must run. */
    next(guess?: () => readonly number[] | undefined): Promise<Step>;
}
/** The probability that the next token is one of `tokens`, as far as they are among the likeliest. */
export declare function chanceOf(step: Prediction, tokens: readonly number[]): number;
