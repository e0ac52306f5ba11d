import { LaytextError } from "../../errors.ts";
import { type EvaluateOptions, evaluate, type Report, type Scores } from "../../eval/index.ts";
import { checkOptions } from "../../eval/options.ts";
import { exists } from "../../models/files.ts";
import type { ModelFlags } from "../flags.ts";
import { readJsonFile } from "../inputs.ts";
import { withModel } from "../model.ts";
import { loadSchema } from "../schema.ts";
import { type Job, printFailure, printResult } from "../terminal.ts";

type Flags = ModelFlags &
  Omit<EvaluateOptions, "schema" | "wordings"> &
  Readonly<{ schema?: string; wordings?: string }>;

const COLUMNS = { anls: "ANLS", exact: "exact", f1: "F1", nullRate: "null" } as const;

export async function run(job: Job, dataset: string, flags: Flags): Promise<void> {
  const { tasks, fields, source, scoreNotInText, layout, limit, seed, records, locale, threads } = flags;
  const options: EvaluateOptions = {
    ...{ tasks, fields, source, scoreNotInText, layout, limit, seed, records, locale, threads },
    schema: flags.schema ? await loadSchema(flags.schema) : undefined,
    wordings: flags.wordings ? ((await readJsonFile(flags.wordings)) as EvaluateOptions["wordings"]) : undefined,
    signal: job.signal,
    onProgress: job.onProgress,
  };
  checkOptions(options);
  if (!(await exists(dataset))) throw new LaytextError("FILE_NOT_FOUND", `There is no data set at ${dataset}.`);
  const report = await withModel(flags, job, async (model) => evaluate(await model(), dataset, options));
  for (const failure of report.failures) printFailure(failure, failure.id);
  await printResult(report, flags.json, () => linesOf(report));
  if (report.failures.length > 0) process.exitCode = 1;
}

function linesOf({ documents, failures, seconds, overall, byKind, byField, byLayout }: Report): string[] {
  const named = (prefix: string, groups: Readonly<Record<string, Scores>>) =>
    Object.entries(groups).map(([name, scores]) => [prefix + name, scores] as const);
  const rows = [...named("", { overall, ...byKind }), ...named("field ", byField), ...named("layout ", byLayout)];
  const width = rows.reduce((widest, [name]) => Math.max(widest, name.length), 0);
  const line = (name: string, cells: string[]) => name.padEnd(width) + cells.map((cell) => cell.padStart(8)).join("");
  const percent = (share: number | null) => (share === null ? "-" : (100 * share).toFixed(1));
  const keys = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  return [
    line("", ["count", ...Object.values(COLUMNS)]),
    ...rows.map(([name, scores]) => line(name, [String(scores.count), ...keys.map((key) => percent(scores[key]))])),
    `Documents: ${documents}, of which ${failures.length} failed, in ${seconds.toFixed(1)} s.`,
  ];
}
