import type { Document } from "../document/types.js";
import { LaytextError } from "../errors.js";
import type { Extraction } from "../tasks/extract.js";
import type { Result } from "./results/format.js";
import type { Output } from "./results/output.js";
import { failureOf, type Job, printFailure } from "./terminal.js";

export type Steps = Readonly<{
  read(file: string): Promise<Document>;
  extract(document: Document): Promise<Extraction>;
}>;

export type Tally = Readonly<{ passed: number; incomplete: number; failed: number }>;

/** Any other failure of the model would repeat on every file, so it ends the run. */
const isDocumentsFault = (error: unknown): boolean =>
  error instanceof LaytextError && (error.code === "CONTEXT_OVERFLOW" || error.code === "LIMIT_EXCEEDED");

/** Gives `output` one result for each of its pending files, going on past those that fail. */
export async function runBatch(output: Output, steps: Steps, job: Job): Promise<Tally> {
  const tally = { passed: 0, incomplete: 0, failed: 0 };
  try {
    for (const [index, file] of output.pending.entries()) {
      job.signal.throwIfAborted();
      if (output.pending.length > 1) job.note(`[${index + 1}/${output.pending.length}] ${file}`);
      const result = await resultOf(file, steps, job.signal);
      if ("error" in result) printFailure(result.error, file);
      tally["error" in result ? "failed" : result.ok ? "passed" : "incomplete"]++;
      await output.add(result);
    }
  } finally {
    await output.close();
  }
  return tally;
}

async function resultOf(file: string, steps: Steps, signal: AbortSignal): Promise<Result> {
  let document: Document | undefined;
  try {
    document = await steps.read(file);
    return { file, ...(await steps.extract(document)) };
  } catch (error) {
    signal.throwIfAborted();
    if (document && !isDocumentsFault(error)) throw error;
    return { file, ok: false, error: failureOf(error) };
  }
}
