import type { JobOptions } from "../progress.ts";
export type EvaluateOptions = JobOptions & Readonly<{
    /** Which labels to score. The default is every kind that the data set has. */
    tasks?: readonly ("questions" | "fields" | "class")[];
    /** Extracts with this schema, in place of each document's own or the one inferred from the labels. */
    schema?: object;
    /** Asks these questions for these fields, in place of extracting. Other fields are not scored. */
    wordings?: Readonly<Record<string, string>>;
    /** Scores only these top-level fields. */
    fields?: readonly string[];
    /** What the model reads: the given text (the default), the pages' images, or the original `file`. */
    source?: "text" | "images" | "file";
    /** Also scores the values that the given text lacks, which another reading of the page may find. */
    scoreNotInText?: boolean;
    /** Scores only documents whose `layout` matches this regular expression. */
    layout?: string | RegExp;
    /** Scores this many documents: the first ones, or with `seed` a random sample. */
    limit?: number;
    seed?: number;
    /** Writes every answer, with its label and score, to this JSON Lines file. */
    records?: string;
    locale?: string;
    /** Threads for OCR, and a folder that holds its models. */
    threads?: number;
    ocrDir?: string;
}>;
export declare function checkOptions(options: EvaluateOptions): void;
