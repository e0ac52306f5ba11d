import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as fc from "fast-check";
import { type AdapterContent, checkBase, readAdapter, updateAdapter, writeAdapter } from "../../src/models/adapter.ts";
import { convertModel } from "../../src/models/convert.ts";
import { exportAdapter } from "../../src/models/export-adapter.ts";
import { readGgufHeader, writeGguf } from "../../src/models/gguf.ts";
import { type FloatTensor, writeSafetensors } from "../../src/models/safetensors.ts";
import { LAYERS, noise, readFloats, SHAPES, scratchFolders, WIDTH, writeCheckpoint } from "./support.ts";

const folder = scratchFolders();

function content(width = 2, size = 1, sharedRank = 2, partialRank = 1): AdapterContent {
  const [weight, bias, query, key] = [4, 1, size, size].map((rows, seed) => noise([rows, width], seed).values);
  return {
    version: 1,
    base: { name: "tiny", fingerprint: "abc" },
    prompt: "laytext-1",
    sharedRank,
    partialRank,
    projector: { weight: weight!, bias: bias! },
    pointer: { layer: 0, size, query: query!, key: key! },
    calibration: [],
  };
}

const A = "blk.0.attn_v.weight.lora_a";
const pair = (rank = 3) => ({ [A]: noise([rank, 32]), "blk.0.attn_v.weight.lora_b": noise([8, rank]) });

async function sample(): Promise<string> {
  const path = join(folder(), "adapter.gguf");
  await writeAdapter(path, content(), pair(), { type: "f32" });
  return path;
}

test("any adapter is read back, as a llama.cpp LoRA of scale 1", async () => {
  const path = join(folder(), "any.gguf");
  const small = fc.integer({ min: 1, max: 40 });
  const weights = fc.array(fc.float({ noNaN: true, noDefaultInfinity: true }));
  const types = fc.constantFrom("f32", "f16", "q8_0");
  const sizes = fc.tuple(small, small, fc.nat(40), small);
  const property = fc.asyncProperty(sizes, weights, types, async (sizes, calibration, type) => {
    const [adapter, rank] = [{ ...content(...sizes), calibration }, sizes[2] + sizes[3]];
    await writeAdapter(path, adapter, pair(rank), { type });
    assert.deepEqual(await readAdapter(path), { path, ...adapter });
    const { metadata } = await readGgufHeader(path);
    assert.deepEqual([metadata.get("general.type"), metadata.get("adapter.lora.alpha")], ["adapter", rank]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("new calibration leaves the rest as it was", async () => {
  const path = await sample();
  await updateAdapter(path, { calibration: [0.5, -2] });
  assert.deepEqual(await readAdapter(path), { path, ...content(), calibration: [0.5, -2] });
  assert.deepEqual(await readFloats(path, A), pair()[A].values);
});

test("a flipped bit or a cut is refused, unless it touched only padding", async () => {
  const path = await sample();
  const whole = readFileSync(path);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(8), async (at, bit) => {
    const bytes = bit === 8 ? whole.subarray(0, at) : whole.with(at, whole[at]! ^ (1 << bit));
    writeFileSync(path, bytes);
    const adapter = await readAdapter(path).catch((error) => assert.equal(error.code, "ADAPTER_INVALID"));
    if (!adapter) return;
    assert.deepEqual(adapter, { path, ...content() });
    for (const [name, { values }] of Object.entries(pair())) assert.deepEqual(await readFloats(path, name), values);
    assert.equal(whole[at], 0);
  });
  await fc.assert(property, { seed: 2, numRuns: 400 });
});

test("a missing file, another GGUF and a newer format each name their cause", async () => {
  const path = join(folder(), "other.gguf");
  await assert.rejects(readAdapter(path), { code: "ADAPTER_NOT_FOUND" });
  await writeGguf(path, { "general.type": "adapter" }, []);
  await assert.rejects(readAdapter(path), { code: "ADAPTER_INVALID", message: /not a laytext adapter/ });
  await writeGguf(path, { "laytext.version": 2 }, []);
  await assert.rejects(readAdapter(path), { code: "ADAPTER_INVALID", message: /newer laytext/ });
});

test("an inconsistent or diverged adapter is not written", async () => {
  const path = join(folder(), "bad.gguf");
  await assert.rejects(writeAdapter(path, content(), pair(4)), /pair of rank 3/);
  await assert.rejects(writeAdapter(path, { ...content(), pointer: content(3).pointer }, pair()), /differ in width/);
  await assert.rejects(writeAdapter(path, { ...content(), calibration: [1e39] }, pair()), /calibration/);
  const diverged = pair();
  diverged[A].values[5] = Number.NaN;
  await assert.rejects(writeAdapter(path, content(), diverged), /not a finite number/);
});

async function base(seed: number, type: "f32" | "q4_0"): Promise<string> {
  const source = folder();
  await writeCheckpoint(source, { seed });
  await convertModel(source, join(source, "model.gguf"), { type });
  return join(source, "model.gguf");
}

async function exported(changes: Record<string, FloatTensor> = {}) {
  const [weights, path] = [join(folder(), "weights.safetensors"), join(folder(), "adapter.gguf")];
  const tensors: Record<string, FloatTensor> = {
    "projector.weight": noise([WIDTH, 4]),
    "projector.bias": noise([WIDTH]),
    "pointer.query": noise([2, WIDTH], 1),
    "pointer.key": noise([2, WIDTH], 2),
  };
  for (let layer = 0; layer < LAYERS; layer++) {
    for (const [key, [outputs, inputs]] of Object.entries(SHAPES)) {
      tensors[`layers.${layer}.${key}.a`] = noise([3, inputs], layer);
      tensors[`layers.${layer}.${key}.b`] = noise([outputs, 3], layer + 2);
    }
  }
  await writeSafetensors(
    weights,
    { ...tensors, ...changes },
    { shared_rank: "2", partial_rank: "1", pointer_layer: "0" },
  );
  await exportAdapter(weights, await base(0, "f32"), path, { baseName: "tiny", type: "f32" });
  return { tensors, path };
}

test("export puts the key rows in the base's order and leaves the rest", async () => {
  const { tensors, path } = await exported();
  const b = tensors["layers.1.k.b"]!.values;
  const interleaved = [0, 4, 1, 5, 2, 6, 3, 7].flatMap((row) => [...b.subarray(3 * row, 3 * row + 3)]);
  assert.deepEqual([...(await readFloats(path, "blk.1.attn_k.weight.lora_b"))], interleaved);
  assert.deepEqual(await readFloats(path, "blk.1.attn_k.weight.lora_a"), tensors["layers.1.k.a"]!.values);
  assert.deepEqual(await readFloats(path, "blk.1.attn_v.weight.lora_b"), tensors["layers.1.v.b"]!.values);
  assert.deepEqual((await readAdapter(path)).pointer.key, tensors["pointer.key"]!.values);
  assert.equal((await readGgufHeader(path)).tensors.length, LAYERS * 7 * 2);
});

test("an adapter fits any quantisation of its base, and no other base", async () => {
  const adapter = await readAdapter((await exported()).path);
  await checkBase(adapter, await base(0, "q4_0"));
  await assert.rejects(checkBase(adapter, await base(1, "f32")), { code: "ADAPTER_MISMATCH", message: /on tiny/ });
});

test("export refuses weights that were trained on another shape of model", async () => {
  await assert.rejects(exported({ "layers.0.up.a": noise([3, 16]) }), { code: "ADAPTER_MISMATCH", message: /shape/ });
  await assert.rejects(exported({ "layers.2.q.a": noise([3, 32]) }), { code: "ADAPTER_MISMATCH", message: /no place/ });
});
