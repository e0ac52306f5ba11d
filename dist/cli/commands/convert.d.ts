import { type EncoderOptions } from "../../encoders/export/index.js";
import type { TensorType } from "../../models/gguf.js";
import type { OutputFlags } from "../flags.js";
import { type Job } from "../terminal.js";
type Flags = OutputFlags & Pick<EncoderOptions, "boxes"> & Readonly<{
    out: string;
    type: TensorType;
    alpha?: number;
}>;
export declare function run(job: Job, source: string, flags: Flags): Promise<void>;
export {};
