import { EngineProcess } from "./llm/process.ts";
import type { EngineOptions } from "./llm/types.ts";
import { Model } from "./model.ts";
import type { JobOptions } from "./progress.ts";
import { Runtime } from "./tasks/runtime.ts";
export type LoadOptions = JobOptions & Pick<EngineOptions, "gpu" | "threads"> & Readonly<{
    /** A GGUF file, a checkpoint, a converted folder or the hub name of a known base. The default is the adapter's base. */
    model?: string;
    /**
     * An adapter file, or false for a chat model on its own.
     * The default is our adapter where `model` is its base, and none where it is another model.
     */
    adapter?: string | false;
    /** The positions that all running calls share. Memory is taken only as they are used. */
    contextSize?: number;
    /** The most calls that may be running or waiting. Further ones fail with `OVERLOADED`. */
    queueSize?: number;
}>;
export declare const DEFAULT_ADAPTER: string;
/** Finds or downloads the weights. Gives the function that starts an engine on them, as often as needed. */
export declare function prepareRuntime(options: LoadOptions): Promise<(signal?: AbortSignal, started?: EngineProcess) => Promise<Runtime>>;
/** Loads a model, downloading and converting its base on first use. */
export declare function load(options?: LoadOptions): Promise<Model>;
