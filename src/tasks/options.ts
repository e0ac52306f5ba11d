import { z } from "zod";
import type { Box } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { Turn } from "../prompt/query.ts";
import { isFileInput } from "../readers/bytes.ts";
import type { ReadOptions } from "../readers/options.ts";
import type { Answer, Region } from "./answer.ts";
import type { ExtractOptions as FieldOptions } from "./extract.ts";
import type { SchemaLimits } from "./schema/limits.ts";
import type { Pictures } from "./sheets.ts";

export type TaskOptions = ReadOptions &
  Readonly<{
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

export type AskOptions = TaskOptions &
  AnswerOptions &
  Pick<FieldOptions, "locale"> &
  Readonly<{
    /** Earlier questions and their answers, oldest first, which this question may lean on. */
    history?: readonly Readonly<{ question: string; answer: string | null | Readonly<{ text: string | null }> }>[];
    /** Called with each question's index and answer as soon as that is ready. */
    onAnswer?: (index: number, answer: Answer) => void;
  }>;

export type ExtractOptions = TaskOptions &
  AnswerOptions &
  FieldOptions &
  Readonly<{ schemaLimits?: Partial<SchemaLimits> }>;

/** The model sees this many of the latest turns. */
const REMEMBERED_TURNS = 4;

const Corners = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .refine(([left, top, right, bottom]) => left < right && top < bottom, "Expected left < right and top < bottom");
const Text = z.string().nullable();
const Question = z.string().trim().min(1, "Expected some text");

const Callback = z.custom((value) => typeof value === "function", "Expected a function").optional();

const Options = z.object({
  image: z
    .custom<Pictures>((value) => [value].flat().every(isFileInput), "Expected a path, bytes or a Blob")
    .optional(),
  onAnswer: Callback,
  onField: Callback,
  signal: z.instanceof(AbortSignal).optional(),
  explain: z.boolean().optional(),
  coordinates: z.boolean().optional(),
  present: z.boolean().optional(),
  region: z
    .preprocess(
      (region) => (Array.isArray(region) ? { box: region } : region),
      z.object({ page: z.int().positive().optional(), box: Corners }),
    )
    .optional(),
  history: z
    .array(
      z.object({
        question: z.string(),
        answer: z.union([Text, z.object({ text: Text }).transform(({ text }) => text)]),
      }),
    )
    .transform((turns): Turn[] => turns.slice(-REMEMBERED_TURNS))
    .optional(),
});

export type CheckedOptions = z.output<typeof Options>;

export function checked<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new LaytextError("INVALID_ARGUMENT", `Invalid ${[name, ...path].join(".")}: ${message}.`);
}

export const checkOptions = (options: unknown): CheckedOptions => checked("options", Options, options);
export const checkQuestions = (questions: unknown): string[] => checked("questions", z.array(Question), questions);

const Labels = z
  .array(z.string().regex(/\S/, "Expected some text"))
  .min(2)
  .refine((labels) => new Set(labels).size === labels.length, "Expected different labels");

export const checkLabels = (labels: unknown): string[] => checked("labels", Labels, labels);
