import { join } from "node:path";
import { Encoder } from "../../encoders/encoder.ts";
import { convertEncoder } from "../../encoders/export/index.ts";
import { SETTINGS_FILE } from "../../encoders/folder.ts";
import type { Tokenizer } from "../../llm/types.ts";
import { exists, unusable } from "../../models/files.ts";
import { writeSafetensors } from "../../models/safetensors.ts";
import type { Passage, Sheets } from "../../prompt/format.ts";
import { layoutLlmFormat } from "../../prompt/layoutllm.ts";
import type { Exercise } from "./lessons.ts";
import type { Settings } from "./options.ts";
import type { Run } from "./run.ts";

/** What a frozen encoder made of an exercise: its passage without the rows, and the run's file that holds them. */
export type Encoded = Readonly<{ passage: Passage; features: string; width: number }>;

/** The folder of the converted encoder. A checkpoint is converted into the run. */
export async function resolveEncoder(source: string, run: Run, { signal }: Settings): Promise<string> {
  if (await exists(join(source, SETTINGS_FILE))) return source;
  await convertEncoder(source, run.path("frozen"), { signal });
  return run.path("frozen");
}

/** Runs the encoder once over each exercise, so that no epoch has to. */
export async function encodeAll(
  exercises: readonly (Exercise & Readonly<{ sheets: Sheets }>)[],
  folder: string,
  tokenizer: Tokenizer,
  run: Run,
  { threads, signal, onProgress }: Settings,
): Promise<Exercise[]> {
  const encoder = await Encoder.open(folder, threads);
  try {
    if (encoder.settings.head === "projectors") throw unusable("model", folder, "it has projectors already");
    const [format, done] = [await layoutLlmFormat(tokenizer, encoder, "states"), [] as Exercise[]];
    for (const { phrases, lessons, sheets } of exercises) {
      signal?.throwIfAborted();
      const { positions, isPicture, ...rest } = await format.passage(phrases, sheets);
      const rows = positions.filter((position) => position instanceof Float32Array);
      const [features, width] = [`features/${done.length}.safetensors`, rows[0]!.length];
      const values = new Float32Array(rows.length * width);
      for (const [index, row] of rows.entries()) values.set(row, index * width);
      await writeSafetensors(run.path(features), {
        rows: { shape: [rows.length, width], values },
        is_picture: { shape: [rows.length, 1], values: Float32Array.from(isPicture, Number) },
      });
      const passage = { ...rest, positions: positions.map((one) => (typeof one === "number" ? one : NO_ROW)) };
      done.push({ phrases, lessons, encoded: { passage, features, width } });
      onProgress?.({ task: "Encoding the pages", done: done.length, total: exercises.length, unit: "items" });
    }
    return done;
  } finally {
    await encoder.dispose();
  }
}

const NO_ROW = new Float32Array();
