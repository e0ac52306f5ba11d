import { type Pointer } from "./native.ts";
import type { ContextSettings, SpanResult, Step } from "./protocol.ts";
/** Runs batches of tokens and embeddings through a model. */
export declare class Evaluator {
    private readonly lora;
    private readonly hook;
    private readonly cache;
    private readonly width;
    private readonly vocabularySize;
    private readonly settings;
    constructor(model: Pointer, adapter: Pointer | undefined, settings: ContextSettings);
    run({ edits, spans }: Step): SpanResult[];
    private evaluate;
    private process;
    private read;
}
