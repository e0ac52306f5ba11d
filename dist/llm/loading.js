import { existsSync } from "node:fs";
import { LaytextError } from "../errors.js";
export const CANNOT_START = { code: "ENGINE_UNAVAILABLE", summary: "llama.cpp cannot start" };
export async function loadModel(worker, path, vocabularyOnly) {
    if (!existsSync(path))
        throw new LaytextError("MODEL_NOT_FOUND", `There is no model at ${path}.`);
    const blame = { code: "MODEL_INVALID", summary: `The model ${path} cannot be loaded` };
    return await worker.call("loadModel", [path, vocabularyOnly], blame);
}
export async function loadLora(worker, path) {
    if (!existsSync(path))
        throw new LaytextError("ADAPTER_NOT_FOUND", `There is no adapter at ${path}.`);
    await worker.call("loadLora", [path], { code: "ADAPTER_INVALID", summary: `The adapter ${path} cannot be loaded` });
}
