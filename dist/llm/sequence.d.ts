import type { Scheduler } from "./scheduler.js";
import type { Appended, AppendOptions, Input, Sequence } from "./types.js";
/** What one engine's sequences share. */
export type SequenceHost = Readonly<{
    scheduler: Scheduler;
    /** The numbers of the sequences that are not live. */
    free: number[];
    width: number;
    vocabularySize: number;
    contextSize: number;
    tapped: boolean;
    checkOpen(): void;
}>;
export declare class CachedSequence implements Sequence {
    private readonly host;
    length: number;
    private readonly id;
    private released;
    constructor(host: SequenceHost);
    append(inputs: readonly Input[], options?: AppendOptions): Promise<Appended>;
    fork(): Sequence;
    truncate(length: number): void;
    release(): void;
    private forgetFrom;
    private checkOpen;
}
