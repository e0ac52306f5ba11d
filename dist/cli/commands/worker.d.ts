import type { ModelFlags } from "../flags.js";
import { type Job } from "../terminal.js";
type Flags = ModelFlags & Readonly<{
    queue: string;
    concurrency: number;
}>;
export declare function run(job: Job, flags: Flags): Promise<void>;
export {};
