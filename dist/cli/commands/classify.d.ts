import type { TaskFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
export declare function run(job: Job, file: string, flags: TaskFlags & Readonly<{
    labels: string[];
}>): Promise<void>;
