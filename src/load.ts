import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { SETTINGS_FILE } from "./encoders/folder.ts";
import { LaytextError } from "./errors.ts";
import { formatFor } from "./formats.ts";
import { createEngine } from "./llm/engine.ts";
import { EngineProcess } from "./llm/process.ts";
import type { EngineOptions } from "./llm/types.ts";
import { Model } from "./model.ts";
import { type Adapter, checkBase, readAdapter } from "./models/adapter.ts";
import { CONVERTED_ADAPTER, resolveBase } from "./models/base.ts";
import { BASES } from "./models/catalogue.ts";
import { exists } from "./models/files.ts";
import { fingerprint } from "./models/fingerprint.ts";
import type { JobOptions } from "./progress.ts";
import { checked } from "./tasks/options.ts";
import { Runtime } from "./tasks/runtime.ts";

export type LoadOptions = JobOptions &
  Pick<EngineOptions, "gpu" | "threads"> &
  Readonly<{
    /** A GGUF file, a checkpoint, a converted folder or the hub name of a known base. The default is the adapter's base. */
    model?: string;
    /**
     * An adapter file, or false for a chat model on its own.
     * The default is our adapter where `model` is its base, and none where it is another model.
     */
    adapter?: string | false;
    /** The positions that all running calls share. Memory is taken only as they are used. */
    contextSize?: number;
    /** The most calls that may be running or waiting. Further ones fail with `OVERLOADED`. */
    queueSize?: number;
  }>;

export const DEFAULT_ADAPTER = fileURLToPath(new URL("../adapters/default.gguf", import.meta.url));

const Options = z.strictObject({
  model: z.string().min(1).optional(),
  adapter: z.union([z.string().min(1), z.literal(false)]).optional(),
  contextSize: z
    .int()
    .min(512)
    .max(1 << 20)
    .default(16_384),
  gpu: z.enum(["auto", "cuda", "metal", "vulkan"]).or(z.literal(false)).optional(),
  threads: z.int().positive().optional(),
  queueSize: z.int().positive().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.custom<JobOptions["onProgress"]>((value) => typeof value === "function").optional(),
});

/** The path of a file that `laytext convert` wrote, if `model` is a folder that has it. */
async function fileIn(model: string | undefined, name: string): Promise<string | undefined> {
  return model && (await exists(join(model, name))) ? join(model, name) : undefined;
}

async function resolveModel(options: LoadOptions): Promise<{ model: string; adapter?: Adapter }> {
  if (options.adapter === false) return { model: (await resolveBase(options.model, options)).path };
  const named = options.adapter ?? (await fileIn(options.model, CONVERTED_ADAPTER));
  const adapter = await readAdapter(named ?? DEFAULT_ADAPTER);
  if (!options.model && !BASES.has(adapter.base.name)) {
    const message = `The adapter was trained on ${adapter.base.name}, which is not downloaded by name. Give its path as the model.`;
    throw new LaytextError("MODEL_NOT_FOUND", message);
  }
  const { path } = await resolveBase(options.model ?? adapter.base.name, options);
  if (options.model && !named && (await fingerprint(path)) !== adapter.base.fingerprint) return { model: path };
  await checkBase(adapter, path);
  return { model: path, adapter };
}

/** Finds or downloads the weights. Gives the function that starts an engine on them, as often as needed. */
export async function prepareRuntime(
  options: LoadOptions,
): Promise<(signal?: AbortSignal, started?: EngineProcess) => Promise<Runtime>> {
  const { contextSize, gpu, threads } = checked("options", Options, options);
  const { model, adapter } = await resolveModel(options);
  return async (signal, started) => {
    const lora = adapter && { path: adapter.path, sharedRank: adapter.sharedRank };
    const settings = { model, lora, tapLayer: adapter?.pointer?.layer, contextSize, gpu, threads, signal };
    const engine = await createEngine(settings, started);
    try {
      return new Runtime(engine, await formatFor(engine, adapter, threads), adapter);
    } catch (error) {
      await engine.dispose();
      throw error;
    }
  };
}

/** Loads a model, downloading and converting its base on first use. */
export async function load(options: LoadOptions = {}): Promise<Model> {
  const { model, adapter, gpu, threads } = checked("options", Options, options);
  if (await fileIn(model, SETTINGS_FILE)) {
    if (adapter || (gpu && gpu !== "auto"))
      throw new LaytextError("INVALID_ARGUMENT", "A LayoutLM model takes no adapter and no GPU.");
    const [{ Encoder }, { EncoderRunner }] = await Promise.all([
      import("./encoders/encoder.ts"),
      import("./encoders/runner.ts"),
    ]);
    const start = async () => new EncoderRunner(await Encoder.open(model!, threads));
    return new Model(await start(), start, options);
  }
  // It starts up while the weights are checked.
  const worker = new EngineProcess();
  try {
    const start = await prepareRuntime(options);
    return new Model(await start(options.signal, worker), () => start(), options);
  } catch (error) {
    await worker.kill();
    throw error;
  }
}
