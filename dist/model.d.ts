import type { Backend } from "./llm/types.ts";
import { type DocumentInput } from "./readers/index.ts";
import type { Answer } from "./tasks/answer.ts";
import { type ExtractionOf, type Schema } from "./tasks/extract.ts";
import { type AskOptions, type ExtractOptions, type TaskOptions } from "./tasks/options.ts";
import type { Runner } from "./tasks/reader.ts";
export type Classification<Label extends string = string> = Readonly<{
    label: Label;
    confidence: number;
}>;
export type ModelSettings = Readonly<{
    threads?: number;
    queueSize?: number;
}>;
/** A loaded model. One instance serves many concurrent calls. */
export declare class Model implements AsyncDisposable {
    #private;
    /** What the model computes on. */
    readonly backend: Backend;
    private readonly restart;
    private readonly settings;
    /** Use `load`. */
    constructor(runner: Runner, restart: () => Promise<Runner>, settings?: ModelSettings);
    /** Answers a question, or several in one pass over the document. */
    ask(input: DocumentInput, question: string, options?: AskOptions): Promise<Answer>;
    ask(input: DocumentInput, questions: readonly string[], options?: AskOptions): Promise<Answer[]>;
    /** Fills a zod schema, any Standard Schema that gives JSON Schema, or a plain JSON Schema. */
    extract<const S extends Schema>(input: DocumentInput, schema: S, options?: ExtractOptions): Promise<ExtractionOf<S>>;
    /** Says which of the labels the document is, from its beginning. */
    classify<const Label extends string>(input: DocumentInput, labels: readonly Label[], options?: TaskOptions): Promise<Classification<Label>>;
    /** Waits for running calls, then frees the model. It is safe to repeat. */
    dispose(): Promise<void>;
    [Symbol.asyncDispose](): Promise<void>;
}
