import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { SETTINGS_FILE } from "./encoders/folder.js";
import { LaytextError } from "./errors.js";
import { formatFor } from "./formats.js";
import { createEngine } from "./llm/engine.js";
import { EngineProcess } from "./llm/process.js";
import { Model } from "./model.js";
import { checkBase, readAdapter } from "./models/adapter.js";
import { CONVERTED_ADAPTER, resolveBase } from "./models/base.js";
import { BASES } from "./models/catalogue.js";
import { exists } from "./models/files.js";
import { fingerprint } from "./models/fingerprint.js";
import { checked } from "./tasks/options.js";
import { Runtime } from "./tasks/runtime.js";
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
    onProgress: z.custom((value) => typeof value === "function").optional(),
});
/** The path of a file that `laytext convert` wrote, if `model` is a folder that has it. */
async function fileIn(model, name) {
    return model && (await exists(join(model, name))) ? join(model, name) : undefined;
}
async function resolveModel(options) {
    if (options.adapter === false)
        return { model: (await resolveBase(options.model, options)).path };
    const named = options.adapter ?? (await fileIn(options.model, CONVERTED_ADAPTER));
    const adapter = await readAdapter(named ?? DEFAULT_ADAPTER);
    if (!options.model && !BASES.has(adapter.base.name)) {
        const message = `The adapter was trained on ${adapter.base.name}, which is not downloaded by name. Give its path as the model.`;
        throw new LaytextError("MODEL_NOT_FOUND", message);
    }
    const { path } = await resolveBase(options.model ?? adapter.base.name, options);
    if (options.model && !named && (await fingerprint(path)) !== adapter.base.fingerprint)
        return { model: path };
    await checkBase(adapter, path);
    return { model: path, adapter };
}
/** Finds or downloads the weights. Gives the function that starts an engine on them, as often as needed. */
export async function prepareRuntime(options) {
    const { contextSize, gpu, threads } = checked("options", Options, options);
    const { model, adapter } = await resolveModel(options);
    return async (signal, started) => {
        const lora = adapter && { path: adapter.path, sharedRank: adapter.sharedRank };
        const settings = { model, lora, tapLayer: adapter?.pointer?.layer, contextSize, gpu, threads, signal };
        const engine = await createEngine(settings, started);
        try {
            return new Runtime(engine, await formatFor(engine, adapter, threads), adapter);
        }
        catch (error) {
            await engine.dispose();
            throw error;
        }
    };
}
/** Loads a model, downloading and converting its base on first use. */
export async function load(options = {}) {
    const { model, adapter, gpu, threads } = checked("options", Options, options);
    if (await fileIn(model, SETTINGS_FILE)) {
        if (adapter || (gpu && gpu !== "auto"))
            throw new LaytextError("INVALID_ARGUMENT", "A LayoutLM model takes no adapter and no GPU.");
        const [{ Encoder }, { EncoderRunner }] = await Promise.all([
            import("./encoders/encoder.js"),
            import("./encoders/runner.js"),
        ]);
        const start = async () => new EncoderRunner(await Encoder.open(model, threads));
        return new Model(await start(), start, options);
    }
    // It starts up while the weights are checked.
    const worker = new EngineProcess();
    try {
        const start = await prepareRuntime(options);
        return new Model(await start(options.signal, worker), () => start(), options);
    }
    catch (error) {
        await worker.kill();
        throw error;
    }
}
