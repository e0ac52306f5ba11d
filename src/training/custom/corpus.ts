import { stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Document } from "../../document/types.ts";
import { type ErrorCode, LaytextError } from "../../errors.ts";
import { type LabelledDocument, picturesOf, readDataset } from "../../eval/dataset.ts";
import { emptyShape, schemaOf, widen } from "../../eval/shape.ts";
import { labelsOf } from "../../eval/survey.ts";
import { readBytes } from "../../readers/bytes.ts";
import { readDocument } from "../../readers/index.ts";
import { resolveReadOptions } from "../../readers/options.ts";
import { planSchema } from "../../tasks/schema/plan.ts";
import type { JsonSchema } from "../../tasks/schema/types.ts";
import { documentText } from "../../tasks/values/text.ts";
import { Random } from "../random.ts";
import { readFolder, type Skipped } from "./folder.ts";
import { type Link, linksOf } from "./links.ts";
import type { Settings } from "./options.ts";
import { digestOf, type Run } from "./run.ts";

type Labels = Readonly<{
  id: string;
  questions: NonNullable<LabelledDocument["questions"]>;
  links: readonly Link[];
  fields?: LabelledDocument["fields"];
  /** Set wherever `fields` is. */
  schema?: JsonSchema;
  class?: string;
  /** Those of the whole data set. */
  classes: readonly string[];
  image?: string | string[];
}>;

/** A document that has been read, with its labels. `file` is its copy in the run's folder. */
export type Entry = Labels & Readonly<{ document: Document; file: string }>;

export type Corpus = Readonly<{
  sources: readonly Readonly<{ labels: Labels; input: string | Document }>[];
  skipped: readonly Skipped[];
}>;

/** These are no fault of one document. */
const FATAL: readonly ErrorCode[] = ["OCR_UNAVAILABLE", "DOWNLOAD_FAILED", "INVALID_ARGUMENT", "TRAINING_FAILED"];

/** Reads and checks every label of a folder or a data set, before any document is read. */
export async function openCorpus(data: string, settings: Settings): Promise<Corpus> {
  const isFolder = (await stat(data).catch(() => undefined))?.isDirectory();
  const { documents, skipped } = isFolder ? await readFolder(data) : { documents: [], skipped: [] };
  if (!isFolder) for await (const document of readDataset(data)) documents.push(document);
  // In a folder, fields beside questions are labels too, as they are in a data set that has a schema.
  const given = documents.map((document) => labelsOf(document, { schema: isFolder ? {} : settings.schema }));
  const [shape, random] = [emptyShape(), new Random(settings.seed)];
  for (const { fields } of given) if (fields) widen(shape, fields);
  const classes = [...new Set(given.flatMap((labels) => labels.class ?? []))].sort();
  const folder = isFolder ? data : dirname(data);
  const sources = documents.map((document, index) => {
    const { questions = [], fields, class: label } = given[index]!;
    const schema = fields && (settings.schema ?? document.schema ?? schemaOf(shape, Object.keys(fields)));
    if (schema) planSchema(schema);
    const links = questions.length > 0 ? [] : linksOf(document, random, settings.linkQuestion);
    const { id, pages, file } = document;
    const input = pages.length > 0 ? { pages } : resolve(folder, file!);
    const image = picturesOf(document, folder);
    return { labels: { id, questions, links, fields, schema, class: label, classes, image }, input };
  });
  if (sources.length > 0) return { sources, skipped };
  throw new LaytextError("INVALID_DATASET", `${data} has no document with values, such as a.pdf beside a.json.`);
}

/** Reads each document, or takes the copy that an earlier attempt left, so that OCR runs once. */
export async function readCorpus({ sources, ...corpus }: Corpus, run: Run, settings: Settings) {
  const { signal, onProgress, password, threads, ocrDir } = settings;
  const options = resolveReadOptions({ signal, password, threads, ocrDir });
  const [entries, skipped] = [[] as Entry[], [...corpus.skipped]];
  for (const [index, { labels, input }] of sources.entries()) {
    signal?.throwIfAborted();
    try {
      const bytes = typeof input === "string" ? await readBytes(input, options) : undefined;
      const file = `documents/${digestOf(bytes ?? JSON.stringify(input))}.json`;
      entries.push({ ...labels, file, document: await run.keep(file, () => readDocument(bytes ?? input, options)) });
    } catch (error) {
      if (!(error instanceof LaytextError) || FATAL.includes(error.code)) throw error;
      skipped.push({ id: labels.id, reason: error.message });
    }
    onProgress?.({ task: "Reading the documents", done: index + 1, total: sources.length, unit: "items" });
  }
  return { entries, skipped };
}

const isLabelled = (entry: Entry): boolean => Boolean(entry.fields ?? entry.class ?? questionsOf(entry)[0]);

function questionsOf({ questions, links }: Entry): Entry["questions"] {
  const clear = links.filter(({ ambiguous }) => !ambiguous);
  return [...questions, ...clear.map(({ question, answer }) => ({ question, answers: [answer] }))];
}

/** A random share of the labelled documents: at least one, and never all. Copies of one text go together. */
export function holdOut(entries: readonly Entry[], share: number, seed: number): Set<Entry> {
  const texts = entries.map(({ document }) => documentText(document));
  const order = new Random(seed).shuffled([...new Set(texts.filter((_, index) => isLabelled(entries[index]!)))]);
  const count = share > 0 ? Math.min(order.length - 1, Math.max(1, Math.round(share * order.length))) : 0;
  const chosen = new Set(order.slice(0, count));
  return new Set(entries.filter((_, index) => chosen.has(texts[index]!)));
}

/** An entry as a line of a data set in the run's folder. */
export function datasetLine(entry: Entry): string {
  const { id, file, image, fields, schema } = entry;
  return `${JSON.stringify({ id, file, image, questions: questionsOf(entry), fields, schema, class: entry.class })}\n`;
}
