import { join } from "node:path";
import { z } from "zod";
import { FAMILIES } from "../../encoders/export/config.ts";
import { convertEncoder, type EncoderOptions } from "../../encoders/export/index.ts";
import { SETTINGS_FILE } from "../../encoders/folder.ts";
import { LaytextError } from "../../errors.ts";
import { CONVERTED_ADAPTER, CONVERTED_FILE, resolveCheckpoint } from "../../models/base.ts";
import { convertModel } from "../../models/convert.ts";
import { exists, readModelJson } from "../../models/files.ts";
import type { TensorType } from "../../models/gguf.ts";
import { convertLayTextLlm, isLayTextLlm } from "../../models/laytextllm.ts";
import { readSafetensors } from "../../models/safetensors.ts";
import type { OutputFlags } from "../flags.ts";
import { type Job, printResult } from "../terminal.ts";

type Flags = OutputFlags & Pick<EncoderOptions, "boxes"> & Readonly<{ out: string; type: TensorType; alpha?: number }>;

async function convert(folder: string, job: Job, { out, type, alpha, boxes }: Flags): Promise<Record<string, string>> {
  const config = await readModelJson(join(folder, "config.json"), z.looseObject({}));
  if (FAMILIES.some((family) => family === config.model_type)) {
    await convertEncoder(folder, out, { ...job, boxes });
    return { model: out };
  }
  if (isLayTextLlm((await readSafetensors(folder)).tensors))
    return convertLayTextLlm(folder, out, { ...job, type, alpha });
  const model = join(out, CONVERTED_FILE);
  await convertModel(folder, model, { ...job, type });
  return { model };
}

export async function run(job: Job, source: string, flags: Flags): Promise<void> {
  for (const path of [CONVERTED_FILE, CONVERTED_ADAPTER, SETTINGS_FILE].map((name) => join(flags.out, name))) {
    if (await exists(path))
      throw new LaytextError("INVALID_ARGUMENT", `${path} exists. Remove it, or name another folder.`);
  }
  const written = await convert(await resolveCheckpoint(source, job), job, flags);
  await printResult(written, flags.json, () => Object.values(written));
}
