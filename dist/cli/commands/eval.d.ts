import { type EvaluateOptions } from "../../eval/index.ts";
import type { ModelFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
type Flags = ModelFlags & Omit<EvaluateOptions, "schema" | "wordings"> & Readonly<{
    schema?: string;
    wordings?: string;
}>;
export declare function run(job: Job, dataset: string, flags: Flags): Promise<void>;
export {};
