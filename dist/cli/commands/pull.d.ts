import type { ModelFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
export declare function run(job: Job, flags: ModelFlags & Readonly<{
    ocr: boolean;
}>): Promise<void>;
