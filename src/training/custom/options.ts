import { z } from "zod";
import { LaytextError } from "../../errors.ts";
import type { LoadOptions } from "../../load.ts";
import type { ReadOptions } from "../../readers/options.ts";
import { checked } from "../../tasks/options.ts";
import { DEFAULT_SCHEMA_LIMITS } from "../../tasks/schema/limits.ts";
import { planSchema } from "../../tasks/schema/plan.ts";
import { jsonSchemaOf } from "../../tasks/schema/source.ts";
import type { Schema } from "../../tasks/schema/types.ts";
import { customsOf } from "../../tasks/values/locale.ts";
import type { TrainerOptions } from "../trainer.ts";
import type { Skipped } from "./folder.ts";
import type { Untaught } from "./lessons.ts";

/** What a run will learn from. It is known before any training. */
export type TrainingData = Readonly<{
  /** Counts of documents. */
  trained: number;
  heldOut: number;
  /** Labels that cannot be taught, such as values that the text lacks. */
  untaught: readonly Untaught[];
  skipped: readonly Skipped[];
}>;

export type TrainOptions = Pick<LoadOptions, "gpu" | "threads"> &
  Pick<ReadOptions, "signal" | "onProgress" | "password" | "ocrDir"> &
  Pick<TrainerOptions, "processes" | "compile" | "python"> &
  Readonly<{
    /** A new folder for the run and its adapter, or the folder of a run to resume. */
    out: string;
    /** The base: a checkpoint folder or a known hub name. The default is the adapter's. */
    model?: string;
    /** The adapter to go on from, or false for a new one. The default is ours, where it fits the base. */
    adapter?: string | false;
    /** A LayoutLMv3 checkpoint or its converted folder. With it, a new adapter of LayoutLLM's kind is trained. */
    encoder?: string;
    /** Gives the fields their types and descriptions. Without it, types follow from the values. */
    schema?: Schema;
    /** Settles separators and the order of dates. */
    locale?: string;
    /** The share of the documents that is kept out of training, to score and calibrate on. */
    holdOut?: number;
    /** Passes over the documents. The default is from 3 to 10: the fewer the documents, the more. */
    epochs?: number;
    /** The peak learning rate. */
    rate?: number;
    /** The share of the pages that are generated ones, which keep the adapter's general skills. */
    replay?: number;
    /** Scales the length of the stages that a new adapter begins with. */
    warmUp?: number;
    /** How a data set's linked keys are asked for, with `{}` for the key. */
    linkQuestion?: string;
    seed?: number;
    onData?: (data: TrainingData) => void;
  }>;

const Text = z.string().min(1);
const Count = z.int().positive();
const callback = <T>() => z.custom<T>((value) => typeof value === "function", "Expected a function").optional();

const Options = z.strictObject({
  out: Text,
  model: Text.optional(),
  adapter: Text.or(z.literal(false)).optional(),
  encoder: Text.optional(),
  schema: z.custom<Schema>().optional(),
  locale: Text.optional(),
  holdOut: z.number().min(0).lt(1).default(0.15),
  epochs: Count.max(1000).optional(),
  rate: z.number().positive().max(0.1).default(5e-4),
  replay: z.number().min(0).max(0.9).default(0.25),
  warmUp: z.number().min(0).max(100).default(1),
  linkQuestion: Text.includes("{}").optional(),
  seed: z.int32().nonnegative().default(1),
  processes: Count.max(256).optional(),
  compile: z.boolean().optional(),
  python: Text.optional(),
  gpu: z.enum(["auto", "cuda", "metal", "vulkan"]).or(z.literal(false)).optional(),
  threads: Count.optional(),
  password: z.string().optional(),
  ocrDir: Text.optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: callback<TrainOptions["onProgress"]>(),
  onData: callback<TrainOptions["onData"]>(),
});

/** Checked options, with their defaults and the schema as JSON Schema. */
export type Settings = ReturnType<typeof settingsOf>;

export function settingsOf(options: TrainOptions) {
  const { schema, ...settings } = checked("options", Options, options);
  if (settings.locale) customsOf(settings.locale);
  if (schema !== undefined) planSchema(schema);
  if (settings.encoder && settings.adapter) {
    throw new LaytextError("INVALID_ARGUMENT", "With an encoder, training begins a new adapter. Name none.");
  }
  // Generated pages have no pictures for an encoder to see.
  if (settings.encoder) Object.assign(settings, { adapter: false, replay: 0, warmUp: 0 });
  return { ...settings, schema: schema && jsonSchemaOf(schema, DEFAULT_SCHEMA_LIMITS) };
}
