import { type ErrorCode } from "../errors.ts";
import type { Judgement, Kind } from "./judgement.ts";
import { type EvaluateOptions } from "./options.ts";
import { type Scores } from "./scores.ts";
import { type Evaluable } from "./tasks.ts";
/** One line of the `records` file. */
export type AnswerRecord = Judgement & Readonly<{
    id: string;
    layout?: string;
}>;
export type Failure = Readonly<{
    id: string;
    code: ErrorCode;
    message: string;
}>;
export type Report = Readonly<{
    documents: number;
    /** Documents that could not be read or answered. Each of their labels counts as wrong. */
    failures: readonly Failure[];
    overall: Scores;
    byKind: Readonly<Partial<Record<Kind, Scores>>>;
    byField: Readonly<Record<string, Scores>>;
    byLayout: Readonly<Record<string, Scores>>;
    /** For reading and answering the documents, without loading the model. */
    seconds: number;
}>;
/** Scores a model on a labelled data set, a `.jsonl` or `.jsonl.gz` file. */
export declare function evaluate(model: Evaluable, path: string, options?: EvaluateOptions): Promise<Report>;
