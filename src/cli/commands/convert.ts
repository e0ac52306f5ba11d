import { join } from "node:path";
import { LaytextError } from "../../errors.js";
import { CONVERTED_FILE, resolveCheckpoint } from "../../models/base.js";
import { convertModel } from "../../models/convert.js";
import { exists } from "../../models/files.js";
import type { TensorType } from "../../models/gguf.js";
import type { OutputFlags } from "../flags.js";
import { type Job, printResult } from "../terminal.js";

type Flags = OutputFlags & Readonly<{ out: string; type: TensorType }>;

export async function run(job: Job, source: string, { out, type, json }: Flags): Promise<void> {
  const model = join(out, CONVERTED_FILE);
  if (await exists(model))
    throw new LaytextError("INVALID_ARGUMENT", `${model} exists. Remove it, or name another folder.`);
  await convertModel(await resolveCheckpoint(source, job), model, { ...job, type });
  await printResult({ model }, json, () => [model]);
}
