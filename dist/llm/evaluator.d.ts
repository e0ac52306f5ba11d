import { type Pointer } from "./native.js";
import type { ContextSettings, SpanResult, Step } from "./protocol.js";
/** Runs batches of tokens and embeddings through a model. */
export declare class Evaluator {
    private readonly settings;
    private readonly lora;
    private readonly hook;
    private readonly cache;
    private readonly width;
    private readonly vocabularySize;
    constructor(model: Pointer, adapter: Pointer | undefined, settings: ContextSettings);
    run({ edits, spans }: Step): SpanResult[];
    private evaluate;
    private process;
    private read;
}
