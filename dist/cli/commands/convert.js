import { join } from "node:path";
import { z } from "zod";
import { FAMILIES } from "../../encoders/export/config.js";
import { convertEncoder } from "../../encoders/export/index.js";
import { SETTINGS_FILE } from "../../encoders/folder.js";
import { LaytextError } from "../../errors.js";
import { CONVERTED_ADAPTER, CONVERTED_FILE, resolveCheckpoint } from "../../models/base.js";
import { convertModel } from "../../models/convert.js";
import { exists, readModelJson } from "../../models/files.js";
import { convertLayTextLlm, isLayTextLlm } from "../../models/laytextllm.js";
import { readSafetensors } from "../../models/safetensors.js";
import { printResult } from "../terminal.js";
async function convert(folder, job, { out, type, alpha, boxes }) {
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
export async function run(job, source, flags) {
    for (const path of [CONVERTED_FILE, CONVERTED_ADAPTER, SETTINGS_FILE].map((name) => join(flags.out, name))) {
        if (await exists(path))
            throw new LaytextError("INVALID_ARGUMENT", `${path} exists. Remove it, or name another folder.`);
    }
    const written = await convert(await resolveCheckpoint(source, job), job, flags);
    await printResult(written, flags.json, () => Object.values(written));
}
