import type { Scores } from "../../eval/index.ts";
import { type TrainingData, type TrainOptions, type TrainReport, train } from "../../training/train.ts";
import type { ModelFlags } from "../flags.ts";
import { loadSchema } from "../schema.ts";
import { type Job, printResult } from "../terminal.ts";

type Flags = ModelFlags & Omit<TrainOptions, "schema" | "gpu"> & Readonly<{ schema?: string; quiet?: boolean }>;

/** Of each kind of problem, this many are printed. The run's folder has them all. */
const SHOWN = 10;

export async function run(job: Job, data: string, { json, quiet: _, schema, gpu, ...flags }: Flags): Promise<void> {
  const report = await train(data, {
    ...flags,
    schema: schema ? await loadSchema(schema) : undefined,
    gpu: gpu === "off" ? false : gpu,
    signal: job.signal,
    onProgress: job.onProgress,
    onData(found) {
      for (const line of notesOn(found)) job.note(line);
    },
  });
  await printResult(report, json, () => linesOf(report));
}

function notesOn(data: TrainingData): string[] {
  return [
    ...data.skipped.slice(0, SHOWN).map(({ id, reason }) => `Skipped ${id}: ${reason}`),
    ...data.untaught.slice(0, SHOWN).map(({ id, name, reason }) => `${id}: ${name}: ${reason}`),
    countsOf(data),
  ];
}

function countsOf({ trained, heldOut, untaught, skipped }: TrainingData): string {
  const left = `Left out: ${untaught.length} values and ${skipped.length} files, listed in the run's data.json.`;
  return `Documents: ${trained} to train on, ${heldOut} held out. ${untaught.length + skipped.length > 0 ? left : ""}`.trim();
}

function linesOf({ adapter, before, after, ...data }: TrainReport): string[] {
  const percent = (share: number | null) => (share === null ? "-" : (100 * share).toFixed(1));
  const line = (name: string, { anls, exact, f1, count }: Scores) =>
    `${name} ANLS ${percent(anls)}, exact ${percent(exact)}, F1 ${percent(f1)} on ${count} held-out values`;
  const scores = before && after ? [line("Before:", before.overall), line("After: ", after.overall)] : [];
  return [countsOf(data), ...scores, adapter];
}
