import type { ReadFlags } from "../flags.js";
import { type Job } from "../terminal.js";
export declare function run(job: Job, file: string, flags: ReadFlags): Promise<void>;
