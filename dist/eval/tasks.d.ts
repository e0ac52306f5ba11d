import type { Document } from "../document/types.ts";
import type { Answer } from "../tasks/answer.ts";
import type { LabelledDocument } from "./dataset.ts";
import { type Extracted } from "./fields.ts";
import type { Judgement } from "./judgement.ts";
import type { EvaluateOptions } from "./options.ts";
import { type Survey } from "./survey.ts";
type CallOptions = Readonly<{
    signal?: AbortSignal;
    locale?: string;
    image?: string | string[];
}>;
/** The part of a loaded model that is scored. */
export interface Evaluable {
    ask(document: Document, questions: readonly string[], options?: CallOptions): Promise<readonly Answer[]>;
    extract(document: Document, schema: object, options?: CallOptions): Promise<Extracted>;
    classify(document: Document, labels: readonly string[], options?: CallOptions): Promise<Readonly<{
        label: string | null;
        confidence: number;
    }>>;
}
/** Some of a document's labels: how to put them to a model, and how they count if that fails. */
export type Task = Readonly<{
    run(model: Evaluable, document: Document, options: CallOptions): Promise<Judgement[]>;
    unanswered(): Judgement[];
}>;
export declare function tasksOf(labelled: LabelledDocument, { classes, shape }: Survey, options: EvaluateOptions): Task[];
export {};
