import type { Model } from "../model.ts";
export type WorkerSettings = Readonly<{
    queue: string;
    concurrency: number;
    onNote(text: string): void;
    onError(error: unknown): void;
}>;
/** Takes jobs until it is closed, which waits for those in hand. */
export declare function startWorker(load: () => Promise<Model>, settings: WorkerSettings): Promise<{
    close(): Promise<void>;
}>;
