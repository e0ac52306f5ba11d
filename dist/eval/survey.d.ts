import { type LabelledDocument } from "./dataset.ts";
import type { EvaluateOptions } from "./options.ts";
import { type Shape } from "./shape.ts";
/** What a first pass learns. It covers the whole file, so a sample is asked the same things as the full set. */
export type Survey = Readonly<{
    /** The places in the file, from 0, of the documents to score. */
    chosen: ReadonlySet<number>;
    classes: readonly string[];
    shape: Shape;
}>;
/** The labels of one document that are to be scored. */
export type Labels = Pick<LabelledDocument, "questions" | "fields" | "class">;
export declare function labelsOf(document: LabelledDocument, options: EvaluateOptions): Labels;
/** Checks the whole data set before any model time is spent, and chooses the documents. */
export declare function survey(path: string, options: EvaluateOptions): Promise<Survey>;
