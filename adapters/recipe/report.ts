// Scores a model on the test splits, which are for reporting only.
import { join } from "node:path";
import { Command } from "commander";
import { count, list } from "../../src/cli/flags.ts";
import { type EvaluateOptions, evaluate, type Scores, schemas } from "../../src/index.ts";
import { prepareRuntime } from "../../src/load.ts";
import { Model } from "../../src/model.ts";
import { readRecords } from "../../src/training/calibrate.ts";
import { citations } from "./evidence.ts";
import { type Handicaps, handicapped } from "./handicaps.ts";
import { withScoringSets } from "./scoring-sets.ts";
import { readSplit } from "./sets/splits.ts";
import { RESERVED_WORDINGS } from "./sets/wordings.ts";

type Flags = Readonly<{ sets?: string[]; limit?: number; adapter?: string | false } & Handicaps>;

const UNLABELLED = ["discount", "shipping"];

function setsIn(data: string, views: string): Record<string, readonly [string, EvaluateOptions]> {
  const split = (set: string, name = "test"): string => join(data, set, `${name}.jsonl.gz`);
  const fields = Object.keys(schemas.invoice.shape).filter((name) => !UNLABELLED.includes(name));
  const invoices = { source: "file", schema: schemas.invoice, fields } as const;
  const pictures = { source: "images", scoreNotInText: true } as const;
  return {
    sroie: [split("sroie"), { wordings: RESERVED_WORDINGS, scoreNotInText: true }],
    "sroie-images": [split("sroie"), { ...pictures, wordings: RESERVED_WORDINGS }],
    cord: [join(views, "cord-test.jsonl"), {}],
    "funsd-qa": [split("funsd-qa"), {}],
    "funsd-qa-absent": [join(views, "funsd-qa-absent.jsonl"), {}],
    "docvqa-text": [split("docvqa-text", "validation"), {}],
    "vendor-invoices": [split("vendor-invoices"), invoices],
    zugferd: [split("zugferd"), { ...invoices, layout: "^(?!listing-)" }],
    "srd-images": [split("srd"), { ...pictures, fields: ["total", "tax", "subtotal", "issueDate"] }],
    "rvl-cdip-3": [split("rvl-cdip-3"), { tasks: ["class"] }],
    kinds: [join(views, "kinds-test.jsonl"), {}],
  };
}

const FIGURES = ["anls", "exact", "f1", "nullRate", "confidentShare", "confidentAccuracy"] as const;
const row = (cells: readonly unknown[]): void => console.log(`| ${cells.join(" | ")} |`);
const percents = (scores: Scores) =>
  FIGURES.map((name) => (scores[name] === null ? "" : (100 * scores[name]).toFixed(1)));

async function reportEvidence(data: string, file: string): Promise<void> {
  const records = await readRecords(file);
  const all = (await readSplit(data, "cord", "test")).flatMap((receipt) => citations(receipt, records));
  for (const [kind, some] of Object.entries({ evidence: all, repeated: all.filter(({ repeated }) => repeated) })) {
    const share = some.filter(({ right }) => right).length / some.length;
    row(["cord", "", kind, some.length, "", (100 * share).toFixed(1)]);
  }
}

async function report(data: string, { sets, limit, adapter, ...handicaps }: Flags): Promise<void> {
  const start = await prepareRuntime({ adapter });
  const runtime = async () => handicapped(await start(), handicaps);
  await using model = new Model(await runtime(), runtime, {});
  await withScoringSets(data, async (views) => {
    const all = setsIn(data, views);
    row(["Set", "Documents", "Kind", "Answers", ...FIGURES]);
    row(Array(4 + FIGURES.length).fill("---"));
    for (const name of sets ?? Object.keys(all)) {
      if (!all[name]) throw new Error(`The sets are ${Object.keys(all).join(", ")}.`);
      const [[path, options], records] = [all[name], join(views, "records.jsonl")];
      const { byKind, documents, failures } = await evaluate(model, path, { ...options, limit, seed: 1, records });
      const read = failures.length > 0 ? `${documents}, ${failures.length} failed` : documents;
      for (const [kind, scores] of Object.entries(byKind)) row([name, read, kind, scores.count, ...percents(scores)]);
      if (name === "cord") await reportEvidence(data, records);
    }
  });
}

await new Command("report.ts")
  .argument("<data>", "the folder of the public data sets")
  .option("--sets <names>", "default: all", list)
  .option("--limit <n>", "a seeded sample of so many documents from each", count)
  .option("--adapter <file>", "default: the released one")
  .option("--no-adapter", "the base as a chat model")
  .option("--blanked", "gives every phrase the same box")
  .option("--shuffled", "feeds the phrases in random order")
  .action(report)
  .parseAsync();
