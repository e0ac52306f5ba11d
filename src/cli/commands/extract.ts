import { extname } from "node:path";
import type { Document } from "../../document/types.ts";
import { type ErrorCode, LaytextError } from "../../errors.ts";
import { type Extraction, type Plan, planSchema } from "../../tasks/extract.ts";
import { annotate, checkAnnotationPath } from "../annotate.ts";
import { runBatch, type Steps } from "../batch.ts";
import type { TaskFlags } from "../flags.ts";
import { callOptions, type Input, isFolder, listFiles, readInput, refuseToOverwrite } from "../inputs.ts";
import { withModel } from "../model.ts";
import { withQueue } from "../queue.ts";
import { csv } from "../results/csv.ts";
import type { Format } from "../results/format.ts";
import { jsonArray, jsonLines } from "../results/json.ts";
import { toFile, toStdout } from "../results/output.ts";
import { loadSchema } from "../schema.ts";
import { type Job, toJson, write } from "../terminal.ts";

type FormatName = "json" | "jsonl" | "csv";
type Flags = TaskFlags &
  Readonly<{
    schema: string;
    out?: string;
    format?: FormatName;
    rows?: string;
    resume?: boolean;
    annotate?: string;
    queue?: string;
  }>;

const ENDINGS: Readonly<Record<string, FormatName>> = { ".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv" };

export async function run(job: Job, names: readonly string[], flags: Flags): Promise<void> {
  const formatName = flags.format ?? ((!flags.json && ENDINGS[extname(flags.out ?? "").toLowerCase()]) || "json");
  const single = names.length === 1 && !(await isFolder(names[0]!));
  await checkFlags(flags, names, formatName, single);
  const schema = await loadSchema(flags.schema);
  const format = formatFor(formatName, planSchema(schema), flags.rows);
  const runSteps = async <Read>(steps: Steps<Read>): Promise<void> => {
    if (!single || formatName !== "json" || flags.out) return extractAll(names, format, steps, flags, job);
    const outcome = await steps.extract(await steps.read(names[0]!));
    if ("error" in outcome) throw new LaytextError(outcome.error.code as ErrorCode, outcome.error.message);
    await write(`${toJson(outcome, 2)}\n`);
  };
  if (flags.queue) return withQueue(flags.queue, schema, flags, job, runSteps);
  await withModel(flags, job, async (model) => {
    let input: Input | undefined;
    let extraction: Extraction | undefined;
    const read = async (file: string) => {
      input = await readInput(file, flags, job);
      return input.document;
    };
    const extract = async (document: Document) => {
      extraction = await (await model()).extract(document, schema, {
        ...callOptions(input!, flags, job),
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

async function checkFlags(flags: Flags, names: readonly string[], format: FormatName, single: boolean): Promise<void> {
  const refuse = (message: string) => new LaytextError("INVALID_ARGUMENT", message);
  if (flags.resume && !flags.out) throw refuse("--resume needs --out, the file to add to.");
  if (flags.rows !== undefined && format !== "csv") throw refuse("--rows applies to CSV only. Add --format csv.");
  if (flags.image && !single) throw refuse("--image belongs to one file.");
  if (flags.annotate && !single) throw refuse("--annotate takes one file at a time.");
  if (flags.annotate) await checkAnnotationPath(flags.annotate, flags.out ? [...names, flags.out] : names);
  if (flags.out) await refuseToOverwrite(flags.out, [...names, flags.schema]);
}

function formatFor(name: FormatName, { root }: Plan, rows?: string): Format {
  if (name === "csv") return csv(root, rows);
  return (name === "json" ? jsonArray : jsonLines)([...root.fields.keys()]);
}

async function extractAll<Read>(names: readonly string[], format: Format, steps: Steps<Read>, flags: Flags, job: Job) {
  // The shell may have sent stdout to a file in one of the folders.
  const files = await listFiles(names, [flags.schema, flags.out ?? "/dev/stdout"], job);
  const output = flags.out ? await toFile(flags.out, format, files, flags.resume) : toStdout(format, files);
  const { passed, incomplete, failed } = await runBatch(output, steps, job);
  const earlier = flags.resume ? `, ${files.length - output.pending.length} done before` : "";
  job.note(`${passed} passed the schema, ${incomplete} did not, ${failed} failed${earlier}.`);
  if (failed > 0) process.exitCode = 1;
}
