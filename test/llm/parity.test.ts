import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Box } from "../../src/document/types.ts";
import { createEngine } from "../../src/llm/engine.ts";
import type { Backend, EngineOptions } from "../../src/llm/types.ts";
import { readAdapter } from "../../src/models/adapter.ts";
import { convertModel } from "../../src/models/convert.ts";
import { exportAdapter } from "../../src/models/export-adapter.ts";
import { project } from "../../src/projector/projector.ts";
import { Random } from "../../src/training/random.ts";
import { folder, logitError, relativeError, TOKENS } from "./tiny.ts";

const TOLERANCE = 1e-3;
const GPU = process.env.LAYTEXT_TEST_GPU as Backend | undefined;

/** Every token, padded to a multiple of 64: lavapipe's cooperative matrices get a ragged last tile wrong. */
const score = Array.from({ length: 320 }, (_, token) => token);

const random = new Random(1);
const someBox = (): Box => [random.float(0, 0.5), random.float(0, 0.5), random.float(0.5, 1), random.float(0.5, 1)];
const items = (length: number, boxes: number) =>
  Array.from({ length }, () => (random.chance(boxes) ? someBox() : random.int(0, 255)));
const page = items(48, 0.25);
const questions = [items(6, 0), items(9, 0.4), items(1, 0)];

/** Runs the training step on the page and its questions, and converts its model and adapter as the product does. */
async function prepare() {
  const write = (name: string, value: unknown) => writeFileSync(join(folder, name), JSON.stringify(value));
  mkdirSync(join(folder, "checkpoint"));
  write("checkpoint/config.json", {
    model_type: "llama",
    vocab_size: score.length,
    hidden_size: 256,
    intermediate_size: 320,
    num_hidden_layers: 3,
    num_attention_heads: 4,
    num_key_value_heads: 2,
    rope_theta: 100_000,
    rms_norm_eps: 1e-5,
    tie_word_embeddings: true,
  });
  write("checkpoint/tokenizer.json", {
    pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
    model: { type: "BPE", vocab: Object.fromEntries(TOKENS.map((token, id) => [token, id])), merges: ["a b"] },
  });
  const parts = [page, ...questions];
  write("job.json", {
    settings: { shared_rank: 16, partial_rank: 16, pointer_layer: 1 },
    tokens: parts.flatMap((part) => part.map((item) => (typeof item === "number" ? item : -1))),
    boxes: parts.flatMap((part) => part.filter((item) => typeof item !== "number")),
    positions: parts.flatMap((part, branch) => part.map((_, i) => i + (branch > 0 ? page.length : 0))),
    branches: parts.flatMap((part, branch) => part.map(() => branch)),
  });
  const script = fileURLToPath(new URL("parity.py", import.meta.url));
  const output = execFileSync(process.env.LAYTEXT_PYTHON ?? "python3", [script, folder], { maxBuffer: 1 << 24 });
  const [model, path] = [join(folder, "base.gguf"), join(folder, "adapter.gguf")];
  await convertModel(join(folder, "checkpoint"), model, { type: "f32" });
  await exportAdapter(join(folder, "trained.safetensors"), model, path, { baseName: "tiny", type: "f32" });
  const expected: { logits: number[][]; states: number[][] } = JSON.parse(output.toString());
  return { model, adapter: await readAdapter(path), expected };
}

const { model, adapter, expected } = await prepare();

/** The worst row's relative error against the training step. The page's last `predictions` rows have an output. */
async function errors(backend: Backend, options: Partial<EngineOptions>, predictions = page.length) {
  const engine = await createEngine({
    model,
    lora: adapter,
    tapLayer: adapter.pointer.layer,
    contextSize: 256,
    precise: true,
    gpu: backend !== "cpu" && backend,
    threads: 1,
    ...options,
  });
  assert.equal(engine.backend, backend);
  const inputs = (part: typeof page) =>
    part.map((item) => (typeof item === "number" ? item : project(item, adapter.projector)));
  const root = engine.createSequence();
  const results = await Promise.all([
    root.append(inputs(page), { predictions, score, states: true }),
    ...questions.map((part) => root.fork().append(inputs(part), { predictions: part.length, score, states: true })),
  ]);
  // Text alone takes the path that decoding takes.
  const again = await root.append(inputs(questions[0]!), { predictions: 1, score });
  await engine.dispose();
  const logits = [
    ...expected.logits.slice(page.length - predictions),
    expected.logits[page.length + questions[0]!.length - 1]!,
  ];
  const states = results.flatMap((result) => [...result.states]);
  return {
    logits: logitError(
      [...results, again].flatMap((result) => result.predictions),
      logits,
    ),
    states: Math.max(
      ...expected.states.map((row, i) => relativeError(states.slice(i * row.length, (i + 1) * row.length), row)),
    ),
  };
}

for (const backend of GPU ? (["cpu", GPU] as const) : (["cpu"] as const)) {
  for (const [name, batchSize, predictions] of [
    ["in one batch", 512, page.length],
    ["in batches of 5", 5, 7],
  ] as const) {
    test(`${backend}: logits and states match the training step ${name}`, async (t) => {
      const { logits, states } = await errors(backend, { batchSize }, predictions);
      t.diagnostic(`relative error: logits ${logits.toExponential(1)}, states ${states.toExponential(1)}`);
      assert.ok(logits < TOLERANCE && states < TOLERANCE);
    });
  }

  test(`${backend}: the 16-bit cache and flash attention stay close`, async (t) => {
    const { logits } = await errors(backend, { precise: false });
    t.diagnostic(`relative error: logits ${logits.toExponential(1)}`);
    assert.ok(logits < 20 * TOLERANCE);
  });

  test(`${backend}: without the mask, they miss by far`, async (t) => {
    const lora = { path: adapter.path, sharedRank: adapter.sharedRank + adapter.partialRank };
    const { logits, states } = await errors(backend, { lora });
    t.diagnostic(`relative error: logits ${logits.toExponential(1)}, states ${states.toExponential(1)}`);
    assert.ok(logits > 200 * TOLERANCE && states > 200 * TOLERANCE);
  });
}

test('"auto" passes over a software Vulkan device', {
  skip: !process.env.VK_ICD_FILENAMES?.includes("lvp"),
}, async () => {
  const engine = await createEngine({ model, contextSize: 256, threads: 1 });
  assert.notEqual(engine.backend, "vulkan");
  await engine.dispose();
});
