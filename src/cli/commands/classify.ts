import { checkLabels } from "../../tasks/options.js";
import type { TaskFlags } from "../flags.js";
import { readInput } from "../inputs.js";
import { withModel } from "../model.js";
import { type Job, printResult } from "../terminal.js";

export async function run(job: Job, file: string, flags: TaskFlags & Readonly<{ labels: string[] }>): Promise<void> {
  checkLabels(flags.labels);
  const { document } = await readInput(file, flags, job);
  const result = await withModel(flags, job, async (model) =>
    (await model()).classify(document, flags.labels, { signal: job.signal }),
  );
  await printResult(result, flags.json, () => [result.label, `  confidence ${result.confidence.toFixed(2)}`]);
}
