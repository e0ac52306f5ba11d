import { extname } from "node:path";
import { LaytextError } from "../../errors.js";
import { planSchema } from "../../tasks/extract.js";
import { annotate, checkAnnotationPath } from "../annotate.js";
import { runBatch } from "../batch.js";
import { callOptions, isFolder, listFiles, readInput, refuseToOverwrite } from "../inputs.js";
import { withModel } from "../model.js";
import { withQueue } from "../queue.js";
import { csv } from "../results/csv.js";
import { jsonArray, jsonLines } from "../results/json.js";
import { toFile, toStdout } from "../results/output.js";
import { loadSchema } from "../schema.js";
import { toJson, write } from "../terminal.js";
const ENDINGS = { ".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv" };
export async function run(job, names, flags) {
    const formatName = flags.format ?? ((!flags.json && ENDINGS[extname(flags.out ?? "").toLowerCase()]) || "json");
    const single = names.length === 1 && !(await isFolder(names[0]));
    await checkFlags(flags, names, formatName, single);
    const schema = await loadSchema(flags.schema);
    const format = formatFor(formatName, planSchema(schema), flags.rows);
    const runSteps = async (steps) => {
        if (!single || formatName !== "json" || flags.out)
            return extractAll(names, format, steps, flags, job);
        const outcome = await steps.extract(await steps.read(names[0]));
        if ("error" in outcome)
            throw new LaytextError(outcome.error.code, outcome.error.message);
        await write(`${toJson(outcome, 2)}\n`);
    };
    if (flags.queue)
        return withQueue(flags.queue, schema, flags, job, runSteps);
    await withModel(flags, job, async (model) => {
        let input;
        let extraction;
        const read = async (file) => {
            input = await readInput(file, flags, job);
            return input.document;
        };
        const extract = async (document) => {
            extraction = await (await model()).extract(document, schema, {
                ...callOptions(input, flags, job),
                locale: flags.locale,
            });
            return extraction;
        };
        await runSteps({ read, extract });
        if (flags.annotate && input && extraction) {
            await annotate(flags.annotate, input, Object.entries(extraction.fields), flags, job);
        }
    });
}
async function checkFlags(flags, names, format, single) {
    const refuse = (message) => new LaytextError("INVALID_ARGUMENT", message);
    if (flags.resume && !flags.out)
        throw refuse("--resume needs --out, the file to add to.");
    if (flags.rows !== undefined && format !== "csv")
        throw refuse("--rows applies to CSV only. Add --format csv.");
    if (flags.image && !single)
        throw refuse("--image belongs to one file.");
    if (flags.annotate && !single)
        throw refuse("--annotate takes one file at a time.");
    if (flags.annotate)
        await checkAnnotationPath(flags.annotate, flags.out ? [...names, flags.out] : names);
    if (flags.out)
        await refuseToOverwrite(flags.out, [...names, flags.schema]);
}
function formatFor(name, { root }, rows) {
    if (name === "csv")
        return csv(root, rows);
    return (name === "json" ? jsonArray : jsonLines)([...root.fields.keys()]);
}
async function extractAll(names, format, steps, flags, job) {
    // The shell may have sent stdout to a file in one of the folders.
    const files = await listFiles(names, [flags.schema, flags.out ?? "/dev/stdout"], job);
    const output = flags.out ? await toFile(flags.out, format, files, flags.resume) : toStdout(format, files);
    const { passed, incomplete, failed } = await runBatch(output, steps, job);
    const earlier = flags.resume ? `, ${files.length - output.pending.length} done before` : "";
    job.note(`${passed} passed the schema, ${incomplete} did not, ${failed} failed${earlier}.`);
    if (failed > 0)
        process.exitCode = 1;
}
