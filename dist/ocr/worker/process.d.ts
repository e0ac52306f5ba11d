import { type ErrorCode } from "../../errors.ts";
import type { Jobs } from "./jobs.ts";
export type Request = Readonly<{
    job: keyof Jobs;
    args: readonly unknown[];
}>;
export type Reply = Readonly<{
    value?: unknown;
    failure?: {
        code?: ErrorCode;
        message: string;
        cause?: string;
    };
}>;
/** The networks are small, and more threads than this only wait for each other. */
export declare const defaultThreads: () => number;
/**
 * The child process that decodes and recognises. Unlike a thread, it can be stopped inside native code, and a decoder
 * that crashes on a damaged file takes nothing else with it.
 */
export declare class WorkerProcess {
    #private;
    constructor();
    get alive(): boolean;
    /** Runs one job; the caller sends no other until it settles. Only a running job keeps the parent alive. */
    run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Awaited<ReturnType<Jobs[Job]>>>;
    /** Ends the process at once. A running job fails with `reason`. */
    stop(reason: Error): void;
}
