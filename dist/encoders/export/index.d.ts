import type { JobOptions } from "../../progress.ts";
import { type EncoderSettings } from "../folder.ts";
export type EncoderOptions = JobOptions & Partial<Pick<EncoderSettings, "boxes">>;
/** Exports a LayoutLMv3 or LayoutLMv2 checkpoint of transformers to ONNX, in 32-bit floats. */
export declare function convertEncoder(folder: string, out: string, { boxes, signal }?: EncoderOptions): Promise<void>;
/** Copies a converted encoder, and adds LayoutLLM's two projectors from the trainer's weights as its head. */
export declare function addProjectors(folder: string, weights: string, out: string, id: string): Promise<void>;
