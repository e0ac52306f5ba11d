import type { ModelFlags } from "../flags.js";
import { type Job } from "../terminal.js";
export declare function run(job: Job, flags: ModelFlags & Readonly<{
    ocr: boolean;
}>): Promise<void>;
