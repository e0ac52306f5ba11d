import { LaytextError } from "../../errors.js";
import { evaluate } from "../../eval/index.js";
import { checkOptions } from "../../eval/options.js";
import { exists } from "../../models/files.js";
import { readJsonFile } from "../inputs.js";
import { withModel } from "../model.js";
import { loadSchema } from "../schema.js";
import { printFailure, printResult } from "../terminal.js";
const COLUMNS = { anls: "ANLS", exact: "exact", f1: "F1", nullRate: "null" };
export async function run(job, dataset, flags) {
    const { tasks, fields, source, scoreNotInText, layout, limit, seed, records, locale, threads } = flags;
    const options = {
        ...{ tasks, fields, source, scoreNotInText, layout, limit, seed, records, locale, threads },
        schema: flags.schema ? await loadSchema(flags.schema) : undefined,
        wordings: flags.wordings ? (await readJsonFile(flags.wordings)) : undefined,
        signal: job.signal,
        onProgress: job.onProgress,
    };
    checkOptions(options);
    if (!(await exists(dataset)))
        throw new LaytextError("FILE_NOT_FOUND", `There is no data set at ${dataset}.`);
    const report = await withModel(flags, job, async (model) => evaluate(await model(), dataset, options));
    for (const failure of report.failures)
        printFailure(failure, failure.id);
    await printResult(report, flags.json, () => linesOf(report));
    if (report.failures.length > 0)
        process.exitCode = 1;
}
function linesOf({ documents, failures, seconds, overall, byKind, byField, byLayout }) {
    const named = (prefix, groups) => Object.entries(groups).map(([name, scores]) => [prefix + name, scores]);
    const rows = [...named("", { overall, ...byKind }), ...named("field ", byField), ...named("layout ", byLayout)];
    const width = rows.reduce((widest, [name]) => Math.max(widest, name.length), 0);
    const line = (name, cells) => name.padEnd(width) + cells.map((cell) => cell.padStart(8)).join("");
    const percent = (share) => (share === null ? "-" : (100 * share).toFixed(1));
    const keys = Object.keys(COLUMNS);
    return [
        line("", ["count", ...Object.values(COLUMNS)]),
        ...rows.map(([name, scores]) => line(name, [String(scores.count), ...keys.map((key) => percent(scores[key]))])),
        `Documents: ${documents}, of which ${failures.length} failed, in ${seconds.toFixed(1)} s.`,
    ];
}
