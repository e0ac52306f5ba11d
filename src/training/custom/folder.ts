import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { z } from "zod";
import { LaytextError } from "../../errors.ts";
import type { LabelledDocument } from "../../eval/dataset.ts";
import { asList, isRecord } from "../../eval/shape.ts";
import { RUN_FILE } from "./run.ts";

/** A file that takes no part in the run, and why. */
export type Skipped = Readonly<{ id: string; reason: string }>;

const Answers = z.array(z.union([z.string(), z.number(), z.boolean().transform((value) => (value ? "yes" : "no"))]));

const invalid = (message: string, cause?: unknown) => new LaytextError("INVALID_DATASET", message, { cause });

/** Paths from `folder`, in a fixed order. Hidden entries and the folders of training runs are left out. */
async function listFiles(folder: string, under = ""): Promise<string[]> {
  const entries = await readdir(join(folder, under), { withFileTypes: true }).catch((cause) => {
    throw new LaytextError("FILE_UNREADABLE", `Cannot list ${join(folder, under)} (${cause.code}).`, { cause });
  });
  if (entries.some(({ name }) => name === RUN_FILE)) return [];
  const files: string[][] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    const path = join(under, entry.name);
    files.push(entry.isDirectory() ? await listFiles(folder, path) : [path]);
  }
  return files.flat().sort();
}

/** Pairs each document under a folder with the JSON file of its values. */
export async function readFolder(folder: string): Promise<{ documents: LabelledDocument[]; skipped: Skipped[] }> {
  const files = await listFiles(folder);
  const byName = new Map(files.map((file) => [file.toLowerCase(), file]));
  const owners = new Map<string, string>();
  for (const file of files) {
    const stem = file.slice(0, file.length - extname(file).length);
    const names = [`${file}.json`, `${stem}.labels.json`, `${stem}.json`];
    const labels = names.map((name) => byName.get(name.toLowerCase())).find((name) => name && name !== file);
    if (!labels) continue;
    if (owners.has(labels)) {
      throw invalid(`${labels} could belong to ${owners.get(labels)} or to ${file}. Name it as in ${file}.json.`);
    }
    owners.set(labels, file);
  }
  const documents: LabelledDocument[] = [];
  for (const [labels, file] of owners) {
    documents.push({ id: file, file, pages: [], ...(await readLabels(join(folder, labels))) });
  }
  const used = new Set([...owners].flat());
  const unpaired = files.filter((file) => !used.has(file));
  return { documents, skipped: unpaired.map((id) => ({ id, reason: "It is not part of a document and its values." })) };
}

/** A key that ends in a question mark is a question, and any other a field. */
async function readLabels(path: string): Promise<Pick<LabelledDocument, "fields" | "questions">> {
  const bytes = await readFile(path).catch((cause) => {
    throw new LaytextError("FILE_UNREADABLE", `Cannot read ${path} (${cause.code}).`, { cause });
  });
  let labels: unknown;
  try {
    labels = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    // The parser's own message quotes the file, so it is not kept as the cause.
    throw invalid(`${path} is not JSON in UTF-8.`);
  }
  if (!isRecord(labels)) throw invalid(`${path} must hold one object, of fields or questions and their values.`);
  const entries = Object.entries(labels);
  const isQuestion = ([key]: [string, unknown]): boolean => /[?？]\s*$/.test(key);
  const questions = entries.filter(isQuestion).map(([question, given]) => {
    const { data } = Answers.safeParse(asList(given));
    if (!data) throw invalid(`In ${path}, an answer is not text, a number, a boolean, null or a list of answers.`);
    return { question, answers: data.map((text) => String(text).trim()).filter(Boolean) };
  });
  return { questions, fields: Object.fromEntries(entries.filter((entry) => !isQuestion(entry))) };
}
