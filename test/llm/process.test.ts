import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createEngine } from "../../src/llm/engine.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import type { EngineOptions } from "../../src/llm/types.ts";
import { ARCHITECTURE, base, folder, lora, someInputs, VOCABULARY, writeLora, writeModel, writeTiny } from "./tiny.ts";

const run = promisify(execFile);
const model = await writeModel();
const HOST = fileURLToPath(new URL("host.ts", import.meta.url));

const open = (options: Partial<EngineOptions> = {}) =>
  createEngine({ model, contextSize: 512, batchSize: 8, gpu: false, threads: 1, ...options });

function cutShort(path: string): string {
  writeFileSync(`${path}.cut`, readFileSync(path).subarray(0, -5000));
  return `${path}.cut`;
}

/** Waits until a process has gone, or is a zombie that nothing reaps. */
async function ends(pid: number): Promise<void> {
  for (let tries = 0; tries < 200; tries++) {
    const { stdout } = await run("ps", ["-o", "stat=", "-p", `${pid}`]).catch(() => ({ stdout: "Z" }));
    if (stdout.trim().startsWith("Z")) return;
    await sleep(25);
  }
  assert.fail("the engine's process is still running");
}

async function startHost() {
  const host = spawn(process.execPath, [HOST, model, "wait"], { detached: true });
  const [line] = await once(host.stdout, "data");
  return { host, pid: Number(line) };
}

test("a missing or damaged model is named, with llama.cpp's reason", async () => {
  const text = join(folder, "text.gguf");
  writeFileSync(text, "This is not a model at all.");
  await assert.rejects(open({ model: join(folder, "absent.gguf") }), { code: "MODEL_NOT_FOUND" });
  await assert.rejects(openTokenizer(text), { code: "MODEL_INVALID", message: /text\.gguf.*magic/ });
  await assert.rejects(open({ model: cutShort(model), gpu: "auto" }), {
    code: "MODEL_INVALID",
    message: /cannot be loaded: error loading model.*corrupted or incomplete/,
  });
});

test("a model that makes llama.cpp abort leaves the host running", async () => {
  const path = await writeTiny("abort.gguf", { ...ARCHITECTURE, ...VOCABULARY, "llama.expert_used_count": 2 }, base);
  await assert.rejects(open({ model: path }), { code: "MODEL_INVALID", message: /GGML_ASSERT/ });
});

test("weights that are not numbers give an error, not a prediction", async () => {
  const norm = base["output_norm.weight"]!;
  const tensors = { ...base, "output_norm.weight": { ...norm, values: norm.values.with(0, Number.NaN) } };
  const engine = await open({ model: await writeTiny("nan.gguf", { ...ARCHITECTURE, ...VOCABULARY }, tensors) });
  await assert.rejects(engine.createSequence().append([1]), { code: "ENGINE_FAILED", message: /damaged/ });
});

test("a missing, damaged or misfitting LoRA is named", async () => {
  const withLora = (path: string) => open({ lora: { path, sharedRank: 0 } });
  const misfit = { ...lora, "blk.0.attn_q.weight.lora_a": lora["blk.0.ffn_down.weight.lora_a"]! };
  await assert.rejects(withLora(join(folder, "absent.gguf")), { code: "ADAPTER_NOT_FOUND" });
  await assert.rejects(withLora(cutShort(await writeLora())), { code: "ADAPTER_INVALID", message: /corrupted/ });
  await assert.rejects(withLora(await writeLora("f32", misfit, "misfit.gguf")), {
    code: "ADAPTER_INVALID",
    message: /shape/,
  });
});

test("bad settings, and a GPU that this system cannot have, are refused", async () => {
  for (const options of [{ contextSize: 0 }, { threads: 1.5 }, { batchSize: -1 }, { tapLayer: 2 }]) {
    await assert.rejects(open(options), { code: "INVALID_ARGUMENT" });
  }
  const gpu = process.platform === "darwin" ? "cuda" : "metal";
  await assert.rejects(open({ gpu }), { code: "ENGINE_UNAVAILABLE", message: new RegExp(`no ${gpu} device`) });
});

test("loading can be aborted", async () => {
  const controller = new AbortController();
  const loading = open({ signal: controller.signal, gpu: "auto" });
  controller.abort();
  await assert.rejects(loading, { name: "AbortError" });
});

test("when its process is killed, calls in flight and later ones fail", async () => {
  const engine = await open();
  const sequence = engine.createSequence();
  const calls = [sequence.append(someInputs(1, 200)), sequence.append([1]), engine.createSequence().append([1])];
  process.kill(engine.pid, "SIGKILL");
  await Promise.all(calls.map((call) => assert.rejects(call, { code: "ENGINE_FAILED", message: /SIGKILL/ })));
  assert.equal(engine.alive, false);
  await assert.rejects(engine.tokenize(["a"]), { code: "ENGINE_FAILED" });
  await engine.dispose();
});

test("disposal lets running work finish, ends the process and can be repeated", async () => {
  const engine = await open();
  const sequence = engine.createSequence();
  const [appended, tokens] = await Promise.all([
    sequence.append(someInputs(1, 100)),
    engine.tokenize(["c"]),
    engine.dispose(),
    engine.dispose(),
  ]);
  assert.deepEqual([appended.predictions.length, tokens, engine.alive], [1, [[99]], false]);
  assert.throws(() => process.kill(engine.pid, 0), { code: "ESRCH" });
  assert.throws(() => engine.createSequence(), { code: "DISPOSED" });
  await assert.rejects(sequence.append([1]), { code: "DISPOSED" });
  await assert.rejects(engine.tokenize(["a"]), { code: "DISPOSED" });
  sequence.release();
  await engine.dispose();
});

test("an idle engine prints nothing, lets its host exit, and follows it", async () => {
  const { stdout, stderr } = await run(process.execPath, [HOST, model], { timeout: 60_000 });
  assert.match(stdout, /^\d+\n$/);
  assert.equal(stderr, "");
  await ends(Number(stdout));
});

test("the engine ends when its host is killed", async () => {
  const { host, pid } = await startHost();
  host.kill("SIGKILL");
  await ends(pid);
});

test("Ctrl-C reaches only the host", async () => {
  const { host } = await startHost();
  process.kill(-host.pid!, "SIGINT");
  assert.deepEqual(await once(host, "exit"), [0, null]);
});
