import { z } from "zod";
import type { Box } from "../document/types.ts";
import type { ReadOptions } from "../readers/options.ts";
import type { Answer, Region } from "./answer.ts";
import type { ExtractOptions as FieldOptions } from "./extract.ts";
import type { SchemaLimits } from "./schema/limits.ts";
import type { Pictures } from "./sheets.ts";
export type TaskOptions = ReadOptions & Readonly<{
    /** Reads only the words whose centres lie in this part of a page. A bare box is on the first page. */
    region?: Region | Box;
    /** For a model that looks at the pages, where the document is not itself a PDF or an image file. */
    image?: Pictures;
}>;
type AnswerOptions = Readonly<{
    /** Adds the question's type and the region that the model attended to. */
    explain?: boolean;
    /** Lets the model write each copied value's box. */
    coordinates?: boolean;
    /** The caller knows that the value is there, as in a `region` drawn around it, so it need not have its label. */
    present?: boolean;
}>;
export type AskOptions = TaskOptions & AnswerOptions & Pick<FieldOptions, "locale"> & Readonly<{
    /** Earlier questions and their answers, oldest first, which this question may lean on. */
    history?: readonly Readonly<{
        question: string;
        answer: string | null | Readonly<{
            text: string | null;
        }>;
    }>[];
    /** Called with each question's index and answer as soon as that is ready. */
    onAnswer?: (index: number, answer: Answer) => void;
}>;
export type ExtractOptions = TaskOptions & AnswerOptions & FieldOptions & Readonly<{
    schemaLimits?: Partial<SchemaLimits>;
}>;
declare const Options: z.ZodObject<{
    image: z.ZodOptional<z.ZodCustom<Pictures, Pictures>>;
    onAnswer: z.ZodOptional<z.ZodCustom<unknown, unknown>>;
    onField: z.ZodOptional<z.ZodCustom<unknown, unknown>>;
    signal: z.ZodOptional<z.ZodInstanceOf<AbortSignal>>;
    explain: z.ZodOptional<z.ZodBoolean>;
    coordinates: z.ZodOptional<z.ZodBoolean>;
    present: z.ZodOptional<z.ZodBoolean>;
    region: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        page: z.ZodOptional<z.ZodInt>;
        box: z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber, z.ZodNumber], null>;
    }, z.core.$strip>, unknown>>;
    history: z.ZodOptional<z.ZodPipe<z.ZodArray<z.ZodObject<{
        question: z.ZodString;
        answer: z.ZodUnion<readonly [z.ZodNullable<z.ZodString>, z.ZodPipe<z.ZodObject<{
            text: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>, z.ZodTransform<string | null, {
            text: string | null;
        }>>]>;
    }, z.core.$strip>>, z.ZodTransform<Readonly<{
        question: string;
        answer: string | null;
    }>[], {
        question: string;
        answer: string | null;
    }[]>>>;
}, z.core.$strip>;
export type CheckedOptions = z.output<typeof Options>;
export declare function checked<T>(name: string, schema: z.ZodType<T>, value: unknown): T;
export declare const checkOptions: (options: unknown) => CheckedOptions;
export declare const checkQuestions: (questions: unknown) => string[];
export declare const checkLabels: (labels: unknown) => string[];
export {};
