import { availableParallelism } from "node:os";
import { LaytextError } from "../errors.js";
import { checkInteger } from "./checks.js";
import { CANNOT_START, loadLora, loadModel } from "./loading.js";
import { disposedError, EngineProcess } from "./process.js";
import { MAX_SEQUENCES } from "./protocol.js";
import { Scheduler } from "./scheduler.js";
import { CachedSequence } from "./sequence.js";
import { remoteTokenizer } from "./tokenizer.js";
/** GGML_MAX_N_THREADS. */
const MAX_THREADS = 512;
/** Vulkan otherwise multiplies 32-bit matrices in 16 bits. */
const VULKAN_F32 = { GGML_VK_DISABLE_F16: "1", GGML_VK_DISABLE_COOPMAT: "1" };
/** Loads a model into llama.cpp, in a process of its own, which may have been `started` ahead. */
export function createEngine(options, started) {
    return startEngine(options, [], started);
}
async function startEngine(options, failed, started) {
    const { gpu = "auto", signal } = options;
    const settings = contextSettings(options);
    signal?.throwIfAborted();
    const worker = started ?? new EngineProcess(settings.precise ? VULKAN_F32 : {});
    const abort = () => worker.kill();
    signal?.addEventListener("abort", abort);
    let backend;
    try {
        backend = await worker.call("openDevices", [gpu, failed], CANNOT_START);
        const engine = assemble(worker, backend, await load(worker, options, settings), settings);
        if (backend !== "cpu")
            await tryOut(engine);
        signal?.throwIfAborted();
        return engine;
    }
    catch (error) {
        const crashed = !worker.alive;
        await worker.kill();
        signal?.throwIfAborted();
        if (!crashed || gpu !== "auto" || backend === "cpu")
            throw error;
        return await (backend ? startEngine(options, [...failed, backend]) : createEngine({ ...options, gpu: false }));
    }
    finally {
        signal?.removeEventListener("abort", abort);
    }
}
function contextSettings(options) {
    const { contextSize, batchSize = 512, threads = defaultThreads(), precise = false, tapLayer, gpu = "auto" } = options;
    const sharedRank = options.lora?.sharedRank ?? 0;
    checkInteger("contextSize", contextSize, 1);
    checkInteger("batchSize", batchSize, 1);
    checkInteger("threads", threads, 1, MAX_THREADS);
    checkInteger("sharedRank", sharedRank, 0);
    if (!["auto", "cuda", "metal", "vulkan", false].includes(gpu)) {
        throw new LaytextError("INVALID_ARGUMENT", `gpu must be "auto", "cuda", "metal", "vulkan" or false, not ${gpu}.`);
    }
    return { contextSize, batchSize: Math.min(batchSize, contextSize), threads, precise, sharedRank, tapLayer };
}
/** llama.cpp's threads wait for each other, so two on one physical core, or on a slow one, hold up the rest. */
function defaultThreads() {
    const logical = availableParallelism();
    return logical <= 4 ? logical : Math.min(16, Math.max(4, logical >> 1));
}
async function load(worker, options, settings) {
    const facts = await loadModel(worker, options.model, false);
    if (settings.tapLayer !== undefined)
        checkInteger("tapLayer", settings.tapLayer, 0, facts.layers - 2);
    if (options.lora)
        await loadLora(worker, options.lora.path);
    await worker.call("createContext", [settings], CANNOT_START);
    return facts;
}
/** A faulty GPU driver often loads a model, and fails only when it computes. */
async function tryOut(engine) {
    const sequence = engine.createSequence();
    await sequence.append([0]);
    sequence.release();
}
function assemble(worker, backend, facts, settings) {
    const { width, trainedLength, chat, pieces } = facts;
    const { contextSize, batchSize } = settings;
    const tokenizer = remoteTokenizer(worker, pieces);
    let disposal;
    const host = {
        scheduler: new Scheduler((step) => worker.call("run", [step]), batchSize, contextSize),
        free: Array.from({ length: MAX_SEQUENCES }, (_, id) => id).reverse(),
        width,
        vocabularySize: pieces.offsets.length - 1,
        contextSize,
        tapped: settings.tapLayer !== undefined,
        checkOpen() {
            if (disposal)
                throw disposedError();
        },
    };
    return {
        backend,
        width,
        contextSize,
        trainedLength,
        maxSequences: MAX_SEQUENCES,
        chat,
        pid: worker.pid,
        get alive() {
            return worker.alive && !disposal;
        },
        piece: tokenizer.piece,
        async tokenize(texts) {
            host.checkOpen();
            return await tokenizer.tokenize(texts);
        },
        async tokenizeTemplate(text) {
            host.checkOpen();
            return await worker.call("tokenizeTemplate", [text]);
        },
        createSequence: () => new CachedSequence(host),
        dispose() {
            disposal ??= host.scheduler.idle().then(() => worker.dispose());
            return disposal;
        },
    };
}
