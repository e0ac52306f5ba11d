import { LaytextError } from "../errors.ts";
import { Random } from "../training/random.ts";
import { type LabelledDocument, readDataset } from "./dataset.ts";
import type { EvaluateOptions } from "./options.ts";
import { emptyShape, type Shape, widen } from "./shape.ts";

/** What a first pass learns. It covers the whole file, so a sample is asked the same things as the full set. */
export type Survey = Readonly<{
  /** The places in the file, from 0, of the documents to score. */
  chosen: ReadonlySet<number>;
  classes: readonly string[];
  shape: Shape;
}>;

/** The labels of one document that are to be scored. */
export type Labels = Pick<LabelledDocument, "questions" | "fields" | "class">;

export function labelsOf(document: LabelledDocument, options: EvaluateOptions): Labels {
  const { tasks = ["questions", "fields", "class"], wordings } = options;
  // Beside questions, `fields` holds notes on them, unless something says how to extract it.
  const notes = document.questions && !(options.schema || wordings || options.fields || document.schema);
  const fields = Object.entries(tasks.includes("fields") && !notes ? (document.fields ?? {}) : {}).filter(
    ([key]) => (options.fields?.includes(key) ?? true) && (!wordings || Object.hasOwn(wordings, key)),
  );
  return {
    questions: tasks.includes("questions") && document.questions?.length ? document.questions : undefined,
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
    class: tasks.includes("class") ? document.class : undefined,
  };
}

/** Checks the whole data set before any model time is spent, and chooses the documents. */
export async function survey(path: string, options: EvaluateOptions): Promise<Survey> {
  const [shape, classes] = [emptyShape(), new Set<string>()];
  const candidates: { index: number; classOnly: boolean }[] = [];
  let index = 0;
  for await (const document of readDataset(path)) {
    options.signal?.throwIfAborted();
    const labels = labelsOf(document, options);
    if (labels.fields) widen(shape, labels.fields);
    if (labels.class) classes.add(labels.class);
    const classOnly = !labels.questions && !labels.fields;
    if (isWanted(document, options) && (labels.class || !classOnly)) candidates.push({ index, classOnly });
    index++;
  }
  const unknown = (options.fields ?? Object.keys(options.wordings ?? {})).find((key) => !shape.members.has(key));
  if (unknown)
    throw new LaytextError("INVALID_ARGUMENT", `No document to score in ${path} has the field "${unknown}".`);
  const usable = candidates.filter(({ classOnly }) => !classOnly || classes.size > 1).map(({ index }) => index);
  if (usable.length === 0) throw nothingToScore(path, index, options);
  const order = options.seed === undefined ? usable : new Random(options.seed).shuffled(usable);
  return { chosen: new Set(order.slice(0, options.limit)), classes: [...classes].sort(), shape };
}

function isWanted({ layout = "", file, pages }: LabelledDocument, options: EvaluateOptions): boolean {
  if (options.layout && layout.search(options.layout) < 0) return false;
  if (options.source === "images") return pages.length > 0 && pages.every(({ image }) => image);
  return options.source !== "file" || Boolean(file);
}

function nothingToScore(path: string, count: number, { source = "text", layout }: EvaluateOptions): LaytextError {
  const needs = [
    "questions, fields or one of several classes to score",
    ...(source === "text" ? [] : [source === "file" ? 'a "file"' : 'an "image" for every page']),
    ...(layout ? [`a layout that matches ${layout}`] : []),
  ];
  return new LaytextError("INVALID_DATASET", `None of the ${count} documents in ${path} has ${needs.join(", and ")}.`);
}
