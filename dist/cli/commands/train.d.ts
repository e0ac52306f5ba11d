import { type TrainOptions } from "../../training/train.ts";
import type { ModelFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
type Flags = ModelFlags & Omit<TrainOptions, "schema" | "gpu"> & Readonly<{
    schema?: string;
    quiet?: boolean;
}>;
export declare function run(job: Job, data: string, { json, quiet: _, schema, gpu, ...flags }: Flags): Promise<void>;
export {};
