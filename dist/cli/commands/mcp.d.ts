import type { ModelFlags } from "../flags.ts";
import type { Job } from "../terminal.ts";
export declare function run(job: Job, names: readonly string[], flags: ModelFlags): Promise<void>;
