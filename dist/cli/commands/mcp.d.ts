import type { ModelFlags } from "../flags.js";
import type { Job } from "../terminal.js";
export declare function run(job: Job, names: readonly string[], flags: ModelFlags): Promise<void>;
