import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { PassThrough, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { LaytextError } from "../errors.ts";

const Id = z.union([z.string(), z.number()]);
const Values = z.record(z.string(), z.unknown());
const Word = z.object({ text: z.string(), box: z.tuple([z.number(), z.number(), z.number(), z.number()]).readonly() });

const Segment = Word.extend({
  words: z.array(Word).optional(),
  id: Id.optional(),
  label: z.string().optional(),
  group: Id.optional(),
});

const Page = z.object({
  width: z.number().positive(),
  height: z.number().positive(),
  segments: z.array(Segment),
  angle: z.number().optional(),
  /** The page's picture, relative to the data set's file. */
  image: z.string().optional(),
});

const Labelled = z.object({
  id: Id.transform(String),
  pages: z.array(Page).default([]),
  /** The original document, relative to the data set's file. */
  file: z.string().optional(),
  /** For a model that looks at the pages: a PDF or an image, or a picture for each page. */
  image: z.union([z.string(), z.array(z.string())]).optional(),
  /** A question with no answers is one that the document does not answer. */
  questions: z.array(z.object({ question: z.string().min(1), answers: z.array(z.string()) })).optional(),
  /** A missing key is not labelled; `null` is absent from the document. */
  fields: Values.optional(),
  /** Values that the text lacks, by path, such as `items.2.amount`. */
  notInText: Values.optional(),
  schema: Values.optional(),
  class: z.string().optional(),
  /** Names a family of look-alike documents. */
  layout: z.string().optional(),
  links: z.array(z.tuple([Id, Id])).optional(),
});

/** One line of a data set: a document and its labels. */
export type LabelledDocument = z.infer<typeof Labelled>;
export type LabelledSegment = z.infer<typeof Segment>;

/** Where a document's pages can be seen, if anywhere. Paths start from `folder`. */
export function picturesOf({ image, pages, file }: LabelledDocument, folder: string): string | string[] | undefined {
  const own = pages.flatMap((page) => page.image ?? []);
  const names = image ?? (own.length > 0 && own.length === pages.length ? own : file);
  return typeof names === "string" ? resolve(folder, names) : names?.map((name) => resolve(folder, name));
}

/** Streams the documents of a `.jsonl` or `.jsonl.gz` file, checking each. */
export async function* readDataset(path: string): AsyncGenerator<LabelledDocument> {
  let number = 0;
  for await (const line of readLines(path)) {
    number++;
    if (line.trim()) yield parseLine(line.trim(), `Line ${number} of ${path}`);
  }
}

/** Not node:readline, whose newer versions also break at U+2028, which JSON strings may hold. */
async function* readLines(path: string): AsyncGenerator<string> {
  const input = pipeline(createReadStream(path), /\.gz$/i.test(path) ? createGunzip() : new PassThrough(), () => {});
  try {
    let rest = "";
    for await (const chunk of input.setEncoding("utf8")) {
      const lines = (chunk as string).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      yield* lines;
    }
    yield rest;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new LaytextError("FILE_NOT_FOUND", `There is no data set at ${path}.`, { cause });
    if (code?.startsWith("Z_"))
      throw new LaytextError("INVALID_DATASET", `${path} is not a whole gzip file.`, { cause });
    throw new LaytextError("FILE_UNREADABLE", `Cannot read the data set ${path} (${code}).`, { cause });
  }
}

function parseLine(line: string, place: string): LabelledDocument {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    // The parser's own message quotes the line, so it is not kept as the cause.
    throw new LaytextError("INVALID_DATASET", `${place} is not JSON. A data set has one whole document on each line.`);
  }
  const { data, error } = Labelled.safeParse(json);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new LaytextError("INVALID_DATASET", `${place}, at ${path.join(".") || "its top"}: ${message}.`);
  }
  if (data.pages.length === 0 && !data.file) {
    throw new LaytextError("INVALID_DATASET", `${place} has neither "pages" nor "file".`);
  }
  return data;
}
