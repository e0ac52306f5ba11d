import { checkLabels } from "../../tasks/options.ts";
import type { TaskFlags } from "../flags.ts";
import { callOptions, readInput } from "../inputs.ts";
import { withModel } from "../model.ts";
import { type Job, printResult } from "../terminal.ts";

export async function run(job: Job, file: string, flags: TaskFlags & Readonly<{ labels: string[] }>): Promise<void> {
  checkLabels(flags.labels);
  const input = await readInput(file, flags, job);
  const result = await withModel(flags, job, async (model) =>
    (await model()).classify(input.document, flags.labels, callOptions(input, flags, job)),
  );
  await printResult(result, flags.json, () => [result.label, `  confidence ${result.confidence.toFixed(2)}`]);
}
