import { z } from "zod";
import { SentSchema } from "../remote/schema.ts";

/** The bodies of the REST routes. The library checks each value further. */

const MOST_ITEMS = 1000;

export const Box = z.tuple([z.number(), z.number(), z.number(), z.number()]).describe("Left, top, right, bottom");

const File = z
  .union([z.string(), z.file()])
  .describe("A PDF, an image or an OCR engine's output: base64 in JSON, or a file in a form");
const password = z.string().optional();

export const Read = z.strictObject({
  file: File.optional(),
  document: z
    .union([z.looseObject({}), z.array(z.unknown())])
    .optional()
    .describe("In place of file: what /v1/read gave, or an OCR engine's JSON"),
  password,
  pages: z.array(z.int()).optional(),
});

const Task = Read.extend({ region: z.union([Box, z.object({ page: z.int(), box: Box })]).optional() });

const Answering = Task.extend({
  locale: z.string().optional(),
  explain: z.boolean().optional(),
  coordinates: z.boolean().optional(),
  present: z.boolean().optional(),
  stream: z.boolean().optional().describe("Reply with server-sent events: each value as it is ready, then result"),
});

export const Ask = Answering.extend({
  question: z.union([z.string(), z.array(z.string()).max(MOST_ITEMS)]),
  history: z.array(z.object({ question: z.string(), answer: z.string().nullable() })).optional(),
});

export const Extract = Answering.extend({ schema: SentSchema });
export const Classify = Task.extend({ labels: z.array(z.string()).max(MOST_ITEMS) });
export const Render = z.strictObject({ file: File, password, page: z.int().positive().default(1) });
