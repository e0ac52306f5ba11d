import { type ServerSettings } from "../../server/listen.ts";
import type { ModelFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
export declare function run(job: Job, flags: ModelFlags & ServerSettings): Promise<void>;
