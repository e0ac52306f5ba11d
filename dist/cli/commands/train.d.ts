import { type TrainOptions } from "../../training/train.js";
import type { ModelFlags } from "../flags.js";
import { type Job } from "../terminal.js";
type Flags = ModelFlags & Omit<TrainOptions, "schema" | "gpu"> & Readonly<{
    schema?: string;
    quiet?: boolean;
}>;
export declare function run(job: Job, data: string, { json, quiet: _, schema, gpu, ...flags }: Flags): Promise<void>;
export {};
