import { failureOf, LaytextError } from "../errors.ts";
import type { Outcome } from "../tasks/extract.ts";
import type { Result } from "./results/format.ts";
import type { Output } from "./results/output.ts";
import { type Job, printFailure } from "./terminal.ts";

export type Steps<Read> = Readonly<{
  read(file: string): Promise<Read>;
  extract(document: Read): Promise<Outcome>;
  /** How many later files are worked on meanwhile. */
  ahead?: number;
}>;

export type Tally = Readonly<{ passed: number; incomplete: number; failed: number }>;

/** Any other failure of the model would repeat on every file, so it ends the run. */
const isDocumentsFault = (error: unknown): boolean =>
  error instanceof LaytextError && (error.code === "CONTEXT_OVERFLOW" || error.code === "LIMIT_EXCEEDED");

/** Gives `output` one result for each of its pending files, going on past those that fail. */
export async function runBatch<Read>(output: Output, steps: Steps<Read>, job: Job): Promise<Tally> {
  const tally = { passed: 0, incomplete: 0, failed: 0 };
  const begun: Promise<Result>[] = [];
  try {
    for (const [index, file] of output.pending.entries()) {
      job.signal.throwIfAborted();
      if (output.pending.length > 1) job.note(`[${index + 1}/${output.pending.length}] ${file}`);
      for (const next of output.pending.slice(index + begun.length, index + 1 + (steps.ahead ?? 0))) {
        begun.push(resultOf(next, steps, job.signal));
        // A failure is thrown when its file's turn comes.
        begun.at(-1)!.catch(() => {});
      }
      const result = await begun.shift()!;
      if ("error" in result) printFailure(result.error, file);
      tally["error" in result ? "failed" : result.ok ? "passed" : "incomplete"]++;
      await output.add(result);
    }
  } finally {
    await output.close();
  }
  return tally;
}

async function resultOf<Read>(file: string, steps: Steps<Read>, signal: AbortSignal): Promise<Result> {
  let document: Read | undefined;
  try {
    document = await steps.read(file);
    return { file, ...(await steps.extract(document)) };
  } catch (error) {
    signal.throwIfAborted();
    if (document && !isDocumentsFault(error)) throw error;
    return { file, ok: false, error: failureOf(error) };
  }
}
