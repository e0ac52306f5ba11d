import { type EvaluateOptions } from "../../eval/index.js";
import type { ModelFlags } from "../flags.js";
import { type Job } from "../terminal.js";
type Flags = ModelFlags & Omit<EvaluateOptions, "schema" | "wordings"> & Readonly<{
    schema?: string;
    wordings?: string;
}>;
export declare function run(job: Job, dataset: string, flags: Flags): Promise<void>;
export {};
