import type { Scheduler } from "./scheduler.ts";
import type { Appended, AppendOptions, Input, Sequence } from "./types.ts";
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
    length: number;
    private readonly id;
    private released;
    private readonly host;
    constructor(host: SequenceHost);
    append(inputs: readonly Input[], options?: AppendOptions): Promise<Appended>;
    fork(): Sequence;
    truncate(length: number): void;
    release(): void;
    private forgetFrom;
    private checkOpen;
}
