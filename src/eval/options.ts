import { z } from "zod";
import { LaytextError } from "../errors.ts";
import type { JobOptions } from "../progress.ts";

export type EvaluateOptions = JobOptions &
  Readonly<{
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

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const Text = z.string().min(1);

const Options = z
  .strictObject({
    signal: z.instanceof(AbortSignal),
    onProgress: z.function(),
    tasks: z.array(z.enum(["questions", "fields", "class"])).min(1),
    schema: z.unknown(),
    wordings: z.record(Text, Text),
    fields: z.array(Text).min(1),
    source: z.enum(["text", "images", "file"]),
    scoreNotInText: z.boolean(),
    layout: z.union([z.instanceof(RegExp), Text.refine(isPattern, "Not a regular expression")]),
    limit: z.int().positive(),
    seed: z.int(),
    records: Text,
    locale: Text,
    threads: z.int().positive(),
    ocrDir: Text,
  })
  .partial()
  .refine(({ schema, wordings }) => !(schema && wordings), "Give either schema or wordings");

export function checkOptions(options: EvaluateOptions): void {
  const issue = Options.safeParse(options).error?.issues[0];
  if (!issue) return;
  throw new LaytextError("INVALID_ARGUMENT", `Invalid ${["options", ...issue.path].join(".")}: ${issue.message}.`);
}
