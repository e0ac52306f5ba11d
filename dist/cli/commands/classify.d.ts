import type { TaskFlags } from "../flags.js";
import { type Job } from "../terminal.js";
export declare function run(job: Job, file: string, flags: TaskFlags & Readonly<{
    labels: string[];
}>): Promise<void>;
