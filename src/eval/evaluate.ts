import { type FileHandle, open, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Document, Page } from "../document/types.ts";
import { type ErrorCode, LaytextError } from "../errors.ts";
import { readDocument } from "../readers/index.ts";
import { type LabelledDocument, picturesOf, readDataset } from "./dataset.ts";
import type { Judgement, Kind } from "./judgement.ts";
import { checkOptions, type EvaluateOptions } from "./options.ts";
import { type Scores, summarise, summariseBy } from "./scores.ts";
import { survey } from "./survey.ts";
import { type Evaluable, type Task, tasksOf } from "./tasks.ts";

/** One line of the `records` file. */
export type AnswerRecord = Judgement & Readonly<{ id: string; layout?: string }>;

export type Failure = Readonly<{ id: string; code: ErrorCode; message: string }>;

export type Report = Readonly<{
  documents: number;
  /** Documents that could not be read or answered. Each of their labels counts as wrong. */
  failures: readonly Failure[];
  overall: Scores;
  byKind: Readonly<Partial<Record<Kind, Scores>>>;
  byField: Readonly<Record<string, Scores>>;
  byLayout: Readonly<Record<string, Scores>>;
  /** For reading and answering the documents, without loading the model. */
  seconds: number;
}>;

/** Faults of one document. Any other error would repeat on every document, so it ends the run. */
const DOCUMENT_FAULTS: ReadonlySet<ErrorCode> = new Set([
  "FILE_NOT_FOUND",
  "FILE_UNREADABLE",
  "UNSUPPORTED_FORMAT",
  "INVALID_DOCUMENT",
  "INCOMPLETE_DOCUMENT",
  "PAGE_UNREADABLE",
  "PASSWORD_REQUIRED",
  "LIMIT_EXCEEDED",
  "CONTEXT_OVERFLOW",
]);

/** Scores a model on a labelled data set, a `.jsonl` or `.jsonl.gz` file. */
export async function evaluate(model: Evaluable, path: string, options: EvaluateOptions = {}): Promise<Report> {
  checkOptions(options);
  const found = await survey(path, options);
  const file = options.records ? await openRecords(options.records, path) : undefined;
  const records: AnswerRecord[][] = [];
  const failures: Failure[] = [];
  const started = performance.now();
  try {
    let index = 0;
    for await (const labelled of readDataset(path)) {
      options.signal?.throwIfAborted();
      if (!found.chosen.has(index++)) continue;
      const { id, layout } = labelled;
      const { judgements, failure } = await judge(
        model,
        labelled,
        tasksOf(labelled, found, options),
        dirname(path),
        options,
      );
      if (failure) failures.push(failure);
      records.push(judgements.map((judgement) => ({ id, layout, ...judgement })));
      await file?.appendFile(
        records
          .at(-1)!
          .map((record) => `${JSON.stringify(record)}\n`)
          .join(""),
      );
      options.onProgress?.({ task: `Scoring ${path}`, done: records.length, total: found.chosen.size, unit: "items" });
      if (records.length === found.chosen.size) break;
    }
  } finally {
    await file?.close();
  }
  const seconds = (performance.now() - started) / 1000;
  return { documents: records.length, failures, ...tabulate(records.flat()), seconds };
}

function tabulate(records: readonly AnswerRecord[]): Pick<Report, "overall" | "byKind" | "byField" | "byLayout"> {
  return {
    overall: summarise(records),
    byKind: summariseBy(records, ({ kind }) => kind),
    byField: summariseBy(records, ({ kind, name }) => (kind === "fields" || kind === "cells" ? name : undefined)),
    byLayout: summariseBy(records, ({ layout }) => layout),
  };
}

async function judge(
  model: Evaluable,
  labelled: LabelledDocument,
  tasks: readonly Task[],
  folder: string,
  options: EvaluateOptions,
): Promise<{ judgements: Judgement[]; failure?: Failure }> {
  try {
    const document = await read(labelled, folder, options);
    const judgements: Judgement[][] = [];
    const call = { signal: options.signal, locale: options.locale, image: picturesOf(labelled, folder) };
    for (const task of tasks) judgements.push(await task.run(model, document, call));
    return { judgements: judgements.flat() };
  } catch (error) {
    if (!(error instanceof LaytextError)) throw error;
    const ownSchemaRefused = error.code === "UNSUPPORTED_SCHEMA" && labelled.schema && !options.schema;
    if (!DOCUMENT_FAULTS.has(error.code) && !ownSchemaRefused) throw error;
    return {
      judgements: tasks.flatMap((task) => task.unanswered()).map((judgement) => ({ ...judgement, score: 0 })),
      failure: { id: labelled.id, code: error.code, message: error.message },
    };
  }
}

async function read({ pages, file }: LabelledDocument, folder: string, options: EvaluateOptions): Promise<Document> {
  const { source, signal, threads, ocrDir } = options;
  const readFile = (name: string) => readDocument(resolve(folder, name), { signal, threads, ocrDir });
  if (source === "file" || pages.length === 0) return readFile(file!);
  if (source !== "images") return readDocument({ pages }, { signal });
  const scanned: Page[] = [];
  for (const { image } of pages) scanned.push(...(await readFile(image!)).pages);
  return { pages: scanned };
}

async function openRecords(path: string, dataset: string): Promise<FileHandle> {
  if ((await realpath(path).catch(() => path)) === (await realpath(dataset))) {
    throw new LaytextError(
      "INVALID_ARGUMENT",
      `The records would overwrite the data set ${dataset}. Name another file.`,
    );
  }
  return open(path, "w").catch((cause: NodeJS.ErrnoException) => {
    throw new LaytextError("INVALID_ARGUMENT", `Cannot write the records to ${path} (${cause.code}).`, { cause });
  });
}
