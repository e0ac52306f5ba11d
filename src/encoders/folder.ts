import { dirname, join } from "node:path";
import { z } from "zod";
import { readModelJson } from "../models/files.ts";

/** The files of a converted encoder. The settings are written last, so a folder that has them is whole. */
export const [SETTINGS_FILE, NETWORK_FILE] = ["encoder.json", "encoder.onnx"];

/** Where an adapter of LayoutLLM's kind has its encoder. */
export const encoderBeside = (adapter: string): string => join(dirname(adapter), "encoder");

const Size = z.int().positive();

const Settings = z.object({
  version: z.literal(1, "its format needs a newer laytext"),
  family: z.enum(["layoutlmv3", "layoutlmv2"]),
  /** With `projectors`, it gives a language model's embeddings, for the one adapter that has the same `id`. */
  head: z.enum(["entities", "classes", "answers", "projectors", "none"]),
  id: z.string().optional(),
  labels: z.array(z.string()),
  /** Whether a token has its word's box or its whole phrase's. */
  boxes: z.enum(["words", "segments"]),
  /** The picture's side in pixels, the rows that it becomes, and the most text tokens in one window. */
  side: Size,
  patches: Size,
  length: Size.min(16),
  /** The tokens around a window's text. */
  opening: z.int(),
  closing: z.int(),
  /** The content of a tokenizer.json. */
  tokenizer: z.looseObject({}),
});

export type EncoderSettings = z.infer<typeof Settings>;

export const readSettings = (folder: string): Promise<EncoderSettings> =>
  readModelJson(join(folder, SETTINGS_FILE), Settings);
