import { existsSync } from "node:fs";
import { LaytextError } from "../errors.ts";
import type { Blame, EngineProcess } from "./process.ts";

export const CANNOT_START: Blame = { code: "ENGINE_UNAVAILABLE", summary: "llama.cpp cannot start" };

export type ModelFacts = Awaited<ReturnType<typeof loadModel>>;

export async function loadModel(worker: EngineProcess, path: string, vocabularyOnly: boolean) {
  if (!existsSync(path)) throw new LaytextError("MODEL_NOT_FOUND", `There is no model at ${path}.`);
  const blame: Blame = { code: "MODEL_INVALID", summary: `The model ${path} cannot be loaded` };
  return await worker.call("loadModel", [path, vocabularyOnly], blame);
}

export async function loadLora(worker: EngineProcess, path: string): Promise<void> {
  if (!existsSync(path)) throw new LaytextError("ADAPTER_NOT_FOUND", `There is no adapter at ${path}.`);
  await worker.call("loadLora", [path], { code: "ADAPTER_INVALID", summary: `The adapter ${path} cannot be loaded` });
}
