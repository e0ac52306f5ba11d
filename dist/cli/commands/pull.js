import { resolveBase } from "../../models/base.js";
import { ensureOcrModels } from "../../models/ocr.js";
import { printResult } from "../terminal.js";
export async function run(job, flags) {
    const model = (await resolveBase(flags.model, job)).path;
    const ocr = flags.ocr ? await ensureOcrModels(job) : undefined;
    await printResult({ model, ocr }, flags.json, () => (ocr ? [model, ocr] : [model]));
}
