import { availableParallelism } from "node:os";
import { LaytextError } from "../errors.ts";
import { checkInteger } from "./checks.ts";
import { CANNOT_START, loadLora, loadModel, type ModelFacts } from "./loading.ts";
import { disposedError, EngineProcess } from "./process.ts";
import { type ContextSettings, MAX_SEQUENCES } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";
import { CachedSequence, type SequenceHost } from "./sequence.ts";
import { remoteTokenizer } from "./tokenizer.ts";
import type { Backend, Engine, EngineOptions } from "./types.ts";

/** GGML_MAX_N_THREADS. */
const MAX_THREADS = 512;
/** Vulkan otherwise multiplies 32-bit matrices in 16 bits. */
const VULKAN_F32 = { GGML_VK_DISABLE_F16: "1", GGML_VK_DISABLE_COOPMAT: "1" };

/** Loads a model into llama.cpp, in a process of its own, which may have been `started` ahead. */
export function createEngine(options: EngineOptions, started?: EngineProcess): Promise<Engine> {
  return startEngine(options, [], started);
}

async function startEngine(
  options: EngineOptions,
  failed: readonly Backend[],
  started?: EngineProcess,
): Promise<Engine> {
  const { gpu = "auto", signal } = options;
  const settings = contextSettings(options);
  signal?.throwIfAborted();
  const worker = started ?? new EngineProcess(settings.precise ? VULKAN_F32 : {});
  const abort = () => worker.kill();
  signal?.addEventListener("abort", abort);
  let backend: Backend | undefined;
  try {
    backend = await worker.call("openDevices", [gpu, failed], CANNOT_START);
    const engine = assemble(worker, backend, await load(worker, options, settings), settings);
    if (backend !== "cpu") await tryOut(engine);
    signal?.throwIfAborted();
    return engine;
  } catch (error) {
    const crashed = !worker.alive;
    await worker.kill();
    signal?.throwIfAborted();
    if (!crashed || gpu !== "auto" || backend === "cpu") throw error;
    return await (backend ? startEngine(options, [...failed, backend]) : createEngine({ ...options, gpu: false }));
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}

function contextSettings(options: EngineOptions): ContextSettings {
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
function defaultThreads(): number {
  const logical = availableParallelism();
  return logical <= 4 ? logical : Math.min(16, Math.max(4, logical >> 1));
}

async function load(worker: EngineProcess, options: EngineOptions, settings: ContextSettings): Promise<ModelFacts> {
  const facts = await loadModel(worker, options.model, false);
  if (settings.tapLayer !== undefined) checkInteger("tapLayer", settings.tapLayer, 0, facts.layers - 2);
  if (options.lora) await loadLora(worker, options.lora.path);
  await worker.call("createContext", [settings], CANNOT_START);
  return facts;
}

/** A faulty GPU driver often loads a model, and fails only when it computes. */
async function tryOut(engine: Engine): Promise<void> {
  const sequence = engine.createSequence();
  await sequence.append([0]);
  sequence.release();
}

function assemble(worker: EngineProcess, backend: Backend, facts: ModelFacts, settings: ContextSettings): Engine {
  const { width, trainedLength, chat, pieces } = facts;
  const { contextSize, batchSize } = settings;
  const tokenizer = remoteTokenizer(worker, pieces);
  let disposal: Promise<void> | undefined;
  const host: SequenceHost = {
    scheduler: new Scheduler((step) => worker.call("run", [step]), batchSize, contextSize),
    free: Array.from({ length: MAX_SEQUENCES }, (_, id) => id).reverse(),
    width,
    vocabularySize: pieces.offsets.length - 1,
    contextSize,
    tapped: settings.tapLayer !== undefined,
    checkOpen() {
      if (disposal) throw disposedError();
    },
  };
  return {
    backend,
    width,
    contextSize,
    trainedLength,
    maxSequences: MAX_SEQUENCES,
    chat,
    pid: worker.pid!,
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
