// Times laytext beside its peers. docs/speed.md has the method.
import { availableParallelism, cpus, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { count, integer, list } from "../../src/cli/flags.ts";
import { resolveBase } from "../../src/models/base.ts";
import { Bench, type Settings } from "./bench.ts";
import { append, latestRun } from "./results.ts";
import type { Row } from "./row.ts";
import { boxes, fields, photo } from "./rows/extraction.ts";
import { manyDocuments, photoMemory } from "./rows/memory.ts";
import { pages } from "./rows/pages.ts";
import { prefill } from "./rows/prefill.ts";
import { followUp, questions } from "./rows/questions.ts";
import { help, newProcess } from "./rows/startup.ts";
import { words } from "./rows/words.ts";
import { tableOf } from "./table.ts";

const ROWS: Readonly<Record<string, Row>> = {
  fields,
  boxes,
  questions,
  "follow-up": followUp,
  words,
  photo,
  prefill,
  pages,
  "new-process": newProcess,
  help,
  "photo-memory": photoMemory,
  "many-documents": manyDocuments,
};

type Flags = Omit<Settings, "data" | "model" | "documents"> &
  Readonly<{ rows?: string[]; documents?: number; out: string; print: boolean }>;

const program = new Command("npm run bench --")
  .argument("<shared>", "the folder that holds data/")
  .option("--rows <names>", `some of ${Object.keys(ROWS).join(", ")}`, list)
  .option("--documents <n>", "documents for each row, in place of its default", count)
  .option("--seed <n>", "draws the documents", integer, 1)
  .option("--threads <n>", "threads for every contender", count, availableParallelism())
  .option("--python <path>", "a Python with RapidOCR and transformers", "python3")
  .option("--llama-bench <path>", "llama.cpp's own benchmark", "llama-bench")
  .option("--limit <seconds>", "stops a contender that takes longer over one document", count, 180)
  .option("--out <folder>", "holds a file of results for each row", "bench/speed/results")
  .option("--print", "prints each row's latest results, and runs nothing", false)
  .option("--smoke", "checks the set-up on tiny inputs; the figures mean nothing", false)
  .parse();
const flags = program.opts<Flags>();
const names = [...new Set(flags.rows ?? Object.keys(ROWS))];
for (const name of names) if (!Object.hasOwn(ROWS, name)) program.error(`There is no row ${name}. See --help.`);

const fileOf = (name: string) => join(flags.out, `${name}${flags.smoke ? ".smoke" : ""}.jsonl`);

async function runRow(name: string, model: string): Promise<void> {
  const [row, started] = [ROWS[name]!, new Date()];
  const documents = flags.documents ?? (flags.smoke ? 1 : row.documents);
  const conditions =
    `${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(0)} GiB, ` +
    `${process.platform} ${process.arch}, Node ${process.versions.node}. ${flags.threads} threads, seed ${flags.seed}.` +
    (flags.smoke ? " A smoke run: the figures mean nothing." : "");
  const bench = new Bench({ ...flags, data: resolve(program.args[0]!, "data"), model, documents });
  try {
    for await (const round of row.run(bench)) {
      append(fileOf(name), { run: started.toISOString(), conditions, round });
      const sides = Object.entries(round).map(([side, { seconds, problem }]) => {
        if (problem) process.exitCode = 1;
        return `${side}: ${problem ?? `${seconds?.toFixed(2)} s`}`;
      });
      console.error(`${name}, after ${((Date.now() - started.getTime()) / 1000).toFixed(0)} s. ${sides.join("; ")}`);
    }
  } finally {
    await bench.close();
  }
}

if (!flags.print) {
  const { path } = await resolveBase();
  for (const name of names)
    await runRow(name, path).catch((error: Error) => program.error(`${name}: ${error.message}`));
}
console.log(tableOf(names.map((name) => ({ name, row: ROWS[name]!, entries: latestRun(fileOf(name)) }))));
