import { type EncoderOptions } from "../../encoders/export/index.ts";
import type { TensorType } from "../../models/gguf.ts";
import type { OutputFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
type Flags = OutputFlags & Pick<EncoderOptions, "boxes"> & Readonly<{
    out: string;
    type: TensorType;
    alpha?: number;
}>;
export declare function run(job: Job, source: string, flags: Flags): Promise<void>;
export {};
