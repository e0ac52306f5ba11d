import type { ReadFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
export declare function run(job: Job, file: string, flags: ReadFlags): Promise<void>;
