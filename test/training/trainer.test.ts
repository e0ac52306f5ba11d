import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Box } from "../../src/document/types.ts";
import { createEngine } from "../../src/llm/engine.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { readAdapter } from "../../src/models/adapter.ts";
import { convertModel } from "../../src/models/convert.ts";
import { exportAdapter } from "../../src/models/export-adapter.ts";
import { importAdapter } from "../../src/models/import-adapter.ts";
import { readSafetensors } from "../../src/models/safetensors.ts";
import { project } from "../../src/projector/projector.ts";
import { interleavedFormat } from "../../src/prompt/interleaved.ts";
import { pack, type Stage } from "../../src/training/pack.ts";
import { Random } from "../../src/training/random.ts";
import { pairs, places, refit } from "../../src/training/stages.ts";
import { runTrainer, type StepReport, type TrainerOptions } from "../../src/training/trainer.ts";
import { folder, logitError, relativeError } from "../llm/tiny.ts";
import { type Family, python, WORDS, writeBase } from "./support.ts";

const at = (name: string): string => join(folder, name);

async function convert(family: Family) {
  await convertModel(await writeBase(at(family), family), at(`${family}.gguf`), { type: "f32" });
  return { checkpoint: at(family), model: at(`${family}.gguf`) };
}

const llama = await convert("llama");

async function packed(name: string, stages: Stage[]): Promise<string> {
  const tokenizer = await openTokenizer(llama.model);
  await pack({ seed: 1, sharedRank: 16, partialRank: 16, stages }, await interleavedFormat(tokenizer), at(name));
  await tokenizer.dispose();
  return at(name);
}

const paired = { ...pairs(WORDS), tokensPerStep: 400, rate: () => 5e-3 };
const steps = await packed("steps", [
  { ...places(WORDS), steps: 2 },
  { ...paired, steps: 10 },
]);

async function run(name: string, options: Partial<TrainerOptions> = {}) {
  const reports: StepReport[] = [];
  const defaults = { steps, checkpoint: llama.checkpoint, out: at(name), python, threads: 1, gpu: false };
  return { reports, weights: await runTrainer({ ...defaults, onStep: (report) => reports.push(report), ...options }) };
}

/** The worst tensor's relative error. */
async function difference(actual: string, expected: string): Promise<number> {
  const { tensors } = await readSafetensors(actual);
  let worst = 0;
  for (const [name, tensor] of (await readSafetensors(expected)).tensors) {
    worst = Math.max(worst, relativeError(await tensors.get(name)!.read(), await tensor.read()));
  }
  return worst;
}

const whole = await run("whole");

test("the loss falls, and only the checkpoint and the weights are left", () => {
  assert.equal(whole.reports.length, 12);
  assert.ok(whole.reports.at(-1)!.answer! < whole.reports[2]!.answer! - 0.5);
  assert.deepEqual(readdirSync(at("whole")).sort(), ["checkpoint.pt", "weights.safetensors"]);
});

/** Aborts after the third step, and gives the number of steps that were saved. */
async function interrupt(name: string, processes: number): Promise<number> {
  const controller = new AbortController();
  const onProgress: TrainerOptions["onProgress"] = ({ done }) => done === 3 && controller.abort();
  await assert.rejects(run(name, { processes, signal: controller.signal, onProgress }), { name: "AbortError" });
  return Number((await readSafetensors(at(`${name}/weights.safetensors`))).metadata.steps);
}

test("a run that is interrupted and resumed equals one that is not", async () => {
  const saved = await interrupt("resumed", 1);
  const { reports, weights } = await run("resumed");
  assert.equal(reports[0]!.step, saved + 1);
  assert.equal(await difference(weights, whole.weights), 0);
});

test("two processes stop together, and match one", async (t) => {
  assert.ok((await interrupt("two", 2)) < 12);
  const error = await difference((await run("two")).weights, whole.weights);
  t.diagnostic(`relative error: ${error.toExponential(1)}`);
  // The 8-bit products turn a last bit of the gradient's norm into about 0.02. Unshared gradients give 0.7.
  assert.ok(error < 0.1);
});

test("sequences that are joined and padded have the losses that they have apart", async () => {
  const weighed = paired.sources.map((source) => ({ ...source, weights: { own: 0.2, pointer: 3 } }));
  const mixed = await packed("mixed", [
    { ...places(WORDS), steps: 1, tokensPerStep: 1000 },
    { ...paired, steps: 1, tokensPerStep: 1000, sources: [...paired.sources, ...weighed] },
  ]);
  const script = fileURLToPath(new URL("joined.py", import.meta.url));
  const output = execFileSync(python, [script, mixed, llama.checkpoint, whole.weights], { encoding: "utf8" });
  const [apart, joined]: { batches: number; losses: Record<string, number> }[][] = JSON.parse(output);
  for (const [index, { batches, losses }] of apart!.entries()) {
    assert.ok(batches > 1 && joined![index]!.batches === 1);
    for (const [name, sum] of Object.entries(losses)) {
      assert.ok(Math.abs(joined![index]!.losses[name]! / sum - 1) < 1e-4, name);
    }
  }
});

test("a check counts the replies that are right, and changes nothing", async () => {
  const { page } = paired.sources[0]!.draw(new Random(1));
  const teaching = (formed: string) => [
    {
      share: 1,
      shuffled: 0,
      weights: {},
      draw: () => ({ page, lessons: [{ kind: "value", question: "q", reply: { formed } }] as const }),
    },
  ];
  const learn = { steps: 25, tokensPerStep: 1, rate: () => 0.02, sources: teaching("a") };
  const checks = ["a", "b"].map((check) => ({ ...learn, steps: 1, check, sources: teaching(check) }));
  const { reports, weights } = await run("checked", { steps: await packed("checks", [learn, ...checks]) });
  assert.deepEqual([reports.at(-2)!.a, reports.at(-1)!.b], [1, 0]);
  assert.equal(
    await difference(weights, (await run("unchecked", { steps: await packed("plain", [learn]) })).weights),
    0,
  );
});

test("export and import undo each other, and the box head is refitted with nothing else changed", async () => {
  for (const [type, bound] of [
    ["q8_0", 2e-2],
    ["f16", 1e-3],
    ["f32", 1e-9],
  ] as const) {
    await exportAdapter(whole.weights, llama.model, at("adapter.gguf"), { baseName: "tiny", type });
    await importAdapter(at("adapter.gguf"), llama.model, at("start"));
    assert.ok((await difference(at("start"), whole.weights)) < bound, type);
  }
  const stages = [
    { ...refit(paired.sources), tokensPerStep: 3000 },
    { ...paired, steps: 1, rate: () => 1e-12 },
  ];
  const { reports, weights } = await run("again", { start: at("start"), steps: await packed("refit", stages) });
  assert.ok((await difference(weights, whole.weights)) < 1e-5);
  assert.ok(reports[1]!.own! < whole.reports.at(-1)!.own!);
});

test("on Qwen2 and Qwen3, the engine gives the trainer's logits", async (t) => {
  const random = new Random(1);
  const someBox = (): Box => [random.float(0, 0.5), random.float(0, 0.5), random.float(0.5, 1), random.float(0.5, 1)];
  const items = Array.from({ length: 40 }, () => (random.chance(0.3) ? someBox() : random.int(0, 255)));
  const short = await packed("short", [{ ...paired, steps: 3, tokensPerStep: 1, rate: () => 0.03 }]);
  const [models, predicted] = [[] as string[][], []];
  for (const family of ["qwen2", "qwen3"] as const) {
    const { checkpoint, model } = await convert(family);
    const { weights } = await run(`${family}-run`, { checkpoint, steps: short });
    await exportAdapter(weights, model, at(`${family}-adapter`), { baseName: family, type: "f32" });
    await importAdapter(at(`${family}-adapter`), model, at(`${family}-start`));
    assert.equal(await difference(at(`${family}-start`), weights), 0);
    const lora = await readAdapter(at(`${family}-adapter`));
    const settings = { contextSize: 256, precise: true, gpu: false, threads: 1, tapLayer: lora.pointer.layer } as const;
    const engine = await createEngine({ model, lora, ...settings });
    const inputs = items.map((item) => (typeof item === "number" ? item : project(item, lora.projector)));
    const score = [...Array(320).keys()];
    predicted.push(await engine.createSequence().append(inputs, { predictions: items.length, score, states: true }));
    await engine.dispose();
    models.push([checkpoint, weights]);
  }
  const tokens = items.map((item) => (typeof item === "number" ? item : -1));
  const input = JSON.stringify({ models, tokens, boxes: items.filter((item) => typeof item !== "number") });
  const script = fileURLToPath(new URL("logits.py", import.meta.url));
  const expected: number[][][] = JSON.parse(execFileSync(python, [script], { input, encoding: "utf8" }));
  const errors = predicted.map(({ predictions }, index) => logitError(predictions, expected[index]!));
  t.diagnostic(`relative errors: ${errors.map((error) => error.toExponential(1))}`);
  assert.ok(Math.max(...errors) < 1e-3);
});

test("failures name their cause", async () => {
  for (const config of [{ rope_scaling: { rope_type: "yarn", factor: 4 } }, { use_sliding_window: true }]) {
    const checkpoint = await writeBase(at("odd"), "qwen2", config);
    await assert.rejects(run("failed", { checkpoint }), { code: "MODEL_INVALID", message: /rope_scaling|sliding/ });
  }
  await assert.rejects(run("failed", { python: at("none") }), { code: "TRAINING_FAILED", message: /LAYTEXT_PYTHON/ });
  writeFileSync(at("older"), `#!/bin/sh\nexec "${python}" -c "import sys; sys.version_info = (3, 14)\n$2"`, {
    mode: 0o755,
  });
  await assert.rejects(run("failed", { python: at("older") }), { message: /it is Python .* 3\.15 or later/ });
  writeFileSync(at("empty"), "{}\n");
  await assert.rejects(run("failed", { steps: at("empty") }), { code: "TRAINING_FAILED", message: /KeyError: 'seed'/ });
});
