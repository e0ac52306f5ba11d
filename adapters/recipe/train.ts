import { appendFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Command } from "commander";
import { count, integer, list } from "../../src/cli/flags.ts";
import { type Job, printError, printLines, startJob } from "../../src/cli/terminal.ts";
import { LaytextError } from "../../src/errors.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { checkBase, fingerprint, readAdapter } from "../../src/models/adapter.ts";
import { resolveBase, resolveCheckpoint } from "../../src/models/base.ts";
import { exportAdapter } from "../../src/models/export-adapter.ts";
import { exists } from "../../src/models/files.ts";
import { importAdapter } from "../../src/models/import-adapter.ts";
import { readSafetensors } from "../../src/models/safetensors.ts";
import { interleavedFormat } from "../../src/prompt/interleaved.ts";
import { digestOf, Run } from "../../src/training/custom/run.ts";
import { plainWords } from "../../src/training/geometry-pages.ts";
import { pack, type Recipe } from "../../src/training/pack.ts";
import { NEW_RANKS } from "../../src/training/stages.ts";
import { runTrainer } from "../../src/training/trainer.ts";
import { calibrate } from "./calibrate.ts";
import { checks } from "./checks.ts";
import { chooseMethods, DEFAULT_METHODS, METHODS } from "./methods.ts";
import { type Plan, stagesOf, TASK_STEPS, TOKENS_PER_STEP, tasks } from "./stages.ts";

type Flags = Readonly<{
  with?: string[];
  without?: string[];
  steps: number;
  tokensPerStep: number;
  model?: string;
  from?: string;
  seed: number;
  processes?: number;
  compile?: boolean;
  packOnly?: boolean;
}>;

type Settings = Omit<Recipe, "stages"> & Pick<Flags, "tokensPerStep">;

const [STEPS, PACKED, START] = ["steps.jsonl", "packed.json", "start.safetensors"];
const [CHECKPOINT, WEIGHTS, ADAPTER] = ["checkpoint.pt", "weights.safetensors", "adapter.gguf"];

/** Gives the number of steps that it wrote. */
async function writeSteps(path: string, model: string, data: string, plan: Plan, settings: Settings) {
  const tokenizer = await openTokenizer(model);
  try {
    const words = plainWords(tokenizer);
    const { tokensPerStep, ...header } = settings;
    const main = { ...(await tasks(words, data)), tokensPerStep };
    const stages = [...(await stagesOf(words, main, data, plan)), ...(await checks(data))];
    await pack({ ...header, stages }, await interleavedFormat(tokenizer), path);
    return stages.reduce((sum, { steps }) => sum + steps, 0);
  } finally {
    await tokenizer.dispose();
  }
}

/** Only a checkpoint binds a run to its settings, and without one the trainer would begin again over the weights. */
async function stepsTaken(run: Run): Promise<number> {
  if (!(await exists(run.path(WEIGHTS)))) return 0;
  if (!(await exists(run.path(CHECKPOINT)))) {
    throw new LaytextError("INVALID_ARGUMENT", `${run.folder} has weights but no ${CHECKPOINT}. Copy that there too.`);
  }
  return Number((await readSafetensors(run.path(WEIGHTS))).metadata.steps);
}

async function takeSteps(run: Run, checkpoint: string, { from, processes, compile }: Flags, { onProgress }: Job) {
  const stop = new AbortController();
  const abort = () => stop.abort(new LaytextError("TRAINING_FAILED", "Interrupted. The same command resumes."));
  process.once("SIGINT", abort);
  await runTrainer({
    ...{ steps: run.path(STEPS), checkpoint, out: run.folder, start: from && run.path(START) },
    ...{ processes, compile, onProgress, signal: stop.signal },
    onStep: (report) => appendFileSync(run.path("losses.jsonl"), `${JSON.stringify(report)}\n`),
  }).finally(() => process.off("SIGINT", abort));
}

async function reproduce(data: string, out: string, flags: Flags): Promise<void> {
  const { steps, tokensPerStep, seed, from } = flags;
  const [methods, job] = [chooseMethods(flags.with, flags.without), startJob(new AbortController().signal)];
  const start = from ? await readAdapter(from) : undefined;
  const source = flags.model ?? start?.base.name;
  const [checkpoint, base] = [await resolveCheckpoint(source, job), await resolveBase(source, job)];
  if (start) await checkBase(start, base.path);

  const run = await Run.open(out);
  const taken = await stepsTaken(run);
  const given = {
    data: resolve(data),
    model: await fingerprint(base.path),
    from: from && digestOf(await readFile(from)),
  };
  await run.commit({ ...given, methods: methods.join(), steps, tokensPerStep, seed }, [STEPS, PACKED, START]);
  const total = await run.keep(PACKED, async () => {
    job.note(`Packing the steps with ${methods.join(", ") || "no methods"}`);
    if (from) await importAdapter(from, base.path, run.path(START));
    const { sharedRank, partialRank } = start ?? NEW_RANKS;
    const plan = { methods, steps, goesOn: Boolean(start) };
    return writeSteps(run.path(STEPS), base.path, data, plan, { seed, sharedRank, partialRank, tokensPerStep });
  });
  if (flags.packOnly) return printLines([run.path(STEPS)]);

  if (taken !== total) await takeSteps(run, checkpoint, flags, job);
  const baseName = start?.base.name ?? base.name;
  await exportAdapter(run.path(WEIGHTS), base.path, run.path(ADAPTER), { baseName, type: "q8_0" });
  job.note("Calibrating");
  await calibrate(run.path(ADAPTER), data, { model: source });
  await printLines([run.path(ADAPTER)]);
}

await new Command("train.ts")
  .description("Trains the default adapter, or a variant of it. The same command resumes.")
  .argument("<data>", "the folder of the public data sets")
  .argument("<out>", "a new folder for the run, or the folder of a run to resume")
  .option("--with <methods>", `adds any of ${METHODS.join(", ")}`, list)
  .option("--without <methods>", `removes any of ${DEFAULT_METHODS.join(", ")}`, list)
  .option("--steps <n>", "steps of pre-training and the tasks together", count, TASK_STEPS)
  .option("--tokens-per-step <n>", "1200 suits a CPU", count, TOKENS_PER_STEP)
  .option("--model <source>", "the base: a known hub name or a checkpoint folder")
  .option("--from <adapter>", "go on from this adapter")
  .option("--seed <n>", "decides the examples and the first weights", integer, 1)
  .option("--processes <n>", "one for each GPU, or on a CPU for each core", count)
  .option("--compile", "fuse each block's kernels; needs a C++ compiler")
  .option("--pack-only", "write the steps and stop")
  .action(reproduce)
  .parseAsync()
  .catch((error) => {
    printError(error);
    process.exitCode = 1;
  });
