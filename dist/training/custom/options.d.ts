import type { LoadOptions } from "../../load.ts";
import type { ReadOptions } from "../../readers/options.ts";
import type { Schema } from "../../tasks/schema/types.ts";
import type { TrainerOptions } from "../trainer.ts";
import type { Skipped } from "./folder.ts";
import type { Untaught } from "./lessons.ts";
/** What a run will learn from. It is known before any training. */
export type TrainingData = Readonly<{
    /** Counts of documents. */
    trained: number;
    heldOut: number;
    /** Labels that cannot be taught, such as values that the text lacks. */
    untaught: readonly Untaught[];
    skipped: readonly Skipped[];
}>;
export type TrainOptions = Pick<LoadOptions, "gpu" | "threads"> & Pick<ReadOptions, "signal" | "onProgress" | "password" | "ocrDir"> & Pick<TrainerOptions, "processes" | "compile" | "python"> & Readonly<{
    /** A new folder for the run and its adapter, or the folder of a run to resume. */
    out: string;
    /** The base: a checkpoint folder or a known hub name. The default is the adapter's. */
    model?: string;
    /** The adapter to go on from, or false for a new one. The default is ours, where it fits the base. */
    adapter?: string | false;
    /** A LayoutLMv3 checkpoint or its converted folder. With it, a new adapter of LayoutLLM's kind is trained. */
    encoder?: string;
    /** Gives the fields their types and descriptions. Without it, types follow from the values. */
    schema?: Schema;
    /** Settles separators and the order of dates. */
    locale?: string;
    /** The share of the documents that is kept out of training, to score and calibrate on. */
    holdOut?: number;
    /** Passes over the documents. The default is from 3 to 10: the fewer the documents, the more. */
    epochs?: number;
    /** The peak learning rate. */
    rate?: number;
    /** The share of the pages that are generated ones, which keep the adapter's general skills. */
    replay?: number;
    /** Scales the length of the stages that a new adapter begins with. */
    warmUp?: number;
    /** How a data set's linked keys are asked for, with `{}` for the key. */
    linkQuestion?: string;
    seed?: number;
    onData?: (data: TrainingData) => void;
}>;
/** Checked options, with their defaults and the schema as JSON Schema. */
export type Settings = ReturnType<typeof settingsOf>;
export declare function settingsOf(options: TrainOptions): {
    out: string;
    model?: string | undefined;
    adapter?: string | false | undefined;
    encoder?: string | undefined;
    locale?: string | undefined;
    holdOut: number;
    epochs?: number | undefined;
    rate: number;
    replay: number;
    warmUp: number;
    linkQuestion?: string | undefined;
    seed: number;
    processes?: number | undefined;
    compile?: boolean | undefined;
    python?: string | undefined;
    gpu?: "auto" | "cuda" | "metal" | "vulkan" | false | undefined;
    threads?: number | undefined;
    password?: string | undefined;
    ocrDir?: string | undefined;
    signal?: AbortSignal | undefined;
    onProgress?: ((progress: import("../../progress.ts").Progress) => void) | undefined;
    onData?: ((data: TrainingData) => void) | undefined;
    schema: Readonly<Record<string, unknown>> | undefined;
};
