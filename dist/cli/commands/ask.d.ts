import type { AskOptions } from "../../tasks/options.js";
import type { TaskFlags } from "../flags.js";
import { type Job } from "../terminal.js";
type Flags = TaskFlags & Pick<AskOptions, "explain" | "coordinates" | "region" | "present"> & Readonly<{
    annotate?: string;
}>;
export declare function run(job: Job, file: string, questions: readonly string[], flags: Flags): Promise<void>;
export {};
