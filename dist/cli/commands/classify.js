import { checkLabels } from "../../tasks/options.js";
import { callOptions, readInput } from "../inputs.js";
import { withModel } from "../model.js";
import { printResult } from "../terminal.js";
export async function run(job, file, flags) {
    checkLabels(flags.labels);
    const input = await readInput(file, flags, job);
    const result = await withModel(flags, job, async (model) => (await model()).classify(input.document, flags.labels, callOptions(input, flags, job)));
    await printResult(result, flags.json, () => [result.label, `  confidence ${result.confidence.toFixed(2)}`]);
}
