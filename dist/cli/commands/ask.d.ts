import type { AskOptions } from "../../tasks/options.ts";
import type { TaskFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
type Flags = TaskFlags & Pick<AskOptions, "explain" | "coordinates" | "region" | "present"> & Readonly<{
    annotate?: string;
}>;
export declare function run(job: Job, file: string, questions: readonly string[], flags: Flags): Promise<void>;
export {};
