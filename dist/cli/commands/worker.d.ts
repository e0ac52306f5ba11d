import type { ModelFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
type Flags = ModelFlags & Readonly<{
    queue: string;
    concurrency: number;
}>;
export declare function run(job: Job, flags: Flags): Promise<void>;
export {};
