import { resolveBase } from "../../models/base.ts";
import { ensureOcrModels } from "../../models/ocr.ts";
import type { ModelFlags } from "../flags.ts";
import { type Job, printResult } from "../terminal.ts";

export async function run(job: Job, flags: ModelFlags & Readonly<{ ocr: boolean }>): Promise<void> {
  const model = (await resolveBase(flags.model, job)).path;
  const ocr = flags.ocr ? await ensureOcrModels(job) : undefined;
  await printResult({ model, ocr }, flags.json, () => (ocr ? [model, ocr] : [model]));
}
