import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gguf } from "@huggingface/gguf";
import { type ConvertOptions, convertModel } from "../../src/models/convert.ts";
import { fingerprint } from "../../src/models/fingerprint.ts";
import { readGgufHeader } from "../../src/models/gguf.ts";
import { noise, readFloats, scratchFolders, WIDTH, writeCheckpoint } from "./support.ts";

const folder = scratchFolders();

async function convert(changes: Parameters<typeof writeCheckpoint>[1] = {}, options: ConvertOptions = {}) {
  const [source, path] = [folder(), join(folder(), "model.gguf")];
  const tensors = await writeCheckpoint(source, changes);
  await convertModel(source, path, options);
  return { tensors, path };
}

test("f32 keeps every value, and interleaves only the heads of queries and keys", async () => {
  const { tensors, path } = await convert({}, { type: "f32" });
  const rows = (values: Float32Array, order: number[]) =>
    Float32Array.from(order.flatMap((row) => [...values.subarray(row * WIDTH, (row + 1) * WIDTH)]));
  const source = (name: string) => tensors[`model.layers.1.self_attn.${name}_proj.weight`]!.values;
  const head = [0, 4, 1, 5, 2, 6, 3, 7];
  const fourHeads = [0, 8, 16, 24].flatMap((first) => head.map((row) => first + row));
  assert.deepEqual(await readFloats(path, "blk.1.attn_v.weight"), source("v"));
  assert.deepEqual(await readFloats(path, "blk.1.attn_k.weight"), rows(source("k"), head));
  assert.deepEqual(await readFloats(path, "blk.1.attn_q.weight"), rows(source("q"), fourHeads));
});

test("a table of several chunks arrives whole", async () => {
  const table = noise([40_000, WIDTH]);
  const config = { vocab_size: 40_000, tie_word_embeddings: false };
  const tensors = { "model.embed_tokens.weight": table, "lm_head.weight": table };
  const { path } = await convert({ config, tensors }, { type: "f32" });
  assert.deepEqual(await readFloats(path, "output.weight"), table.values);
});

test("the vocabulary and the settings arrive, in either form of config.json", async () => {
  const { path } = await convert({ config: { rope_parameters: { rope_type: "default", rope_theta: 500 } } });
  const metadata: Record<string, unknown> = (await gguf(path, { allowLocalFile: true })).metadata;
  assert.deepEqual(metadata["tokenizer.ggml.tokens"], ["<end>", "a", "b", "ab", "Ġ", "[PAD5]"]);
  assert.deepEqual(metadata["tokenizer.ggml.token_type"], [3, 1, 1, 1, 1, 5]);
  assert.deepEqual(metadata["tokenizer.ggml.merges"], ["a b"]);
  assert.equal(metadata["tokenizer.ggml.eos_token_id"], 0);
  assert.equal(metadata["tokenizer.chat_template"], "{{ messages }}");
  assert.equal(metadata["llama.rope.freq_base"], 500);
});

test("q4_0 keeps the norms at f32, the token table at q8_0 and odd rows at f16", async () => {
  const { tensors } = await readGgufHeader((await convert({}, { type: "q4_0" })).path);
  const typeOf = (name: string) => tensors.find((tensor) => tensor.name === `${name}.weight`)!.type;
  assert.deepEqual(["output_norm", "token_embd", "blk.0.ffn_down", "blk.0.ffn_up"].map(typeOf), [0, 8, 1, 2]);
});

test("the fingerprint is the same for every type, and differs for other weights", async () => {
  const of = async (seed: number, type: ConvertOptions["type"]) =>
    fingerprint((await convert({ seed }, { type })).path);
  const expected = await of(0, "f32");
  for (const type of ["f16", "q8_0", "q4_0"] as const) assert.equal(await of(0, type), expected);
  assert.notEqual(await of(1, "f32"), expected);
});

const REFUSED = [
  [{ config: { model_type: "gemma" } }, /model_type/],
  [{ config: { rope_scaling: { rope_type: "llama3", factor: 8 } } }, /rope_scaling/],
  [{ config: { attention_bias: true } }, /attention_bias/],
  [{ config: { auto_map: {} } }, /its own code/],
  [{ config: { num_key_value_heads: 3 } }, /heads/],
  [{ config: { intermediate_size: 64 } }, /gate_proj.weight has the shape \[48,32\]/],
  [{ config: { tie_word_embeddings: false } }, /lacks the tensor lm_head/],
  [{ tokenizer: { pre_tokenizer: { type: "Metaspace" } } }, /byte-level/],
  [{ tokenizer: { added_tokens: [{ id: 9, content: "x", special: true }] } }, /more tokens/],
  [{ tensors: { "projector.weight": noise([4]) } }, /projector.weight is no part/],
  [{ tensors: { "model.norm.weight": { shape: [WIDTH], values: new Float32Array(WIDTH).fill(1 / 0) } } }, /finite/],
] as const;

for (const [changes, message] of REFUSED) {
  test(`refuses with ${message}`, () => assert.rejects(convert(changes), { code: "MODEL_INVALID", message }));
}

test("an abort stops the conversion and leaves no file", async () => {
  const [source, out, controller] = [folder(), folder(), new AbortController()];
  await writeCheckpoint(source);
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(convertModel(source, join(out, "model.gguf"), options), { name: "AbortError" });
  assert.deepEqual(readdirSync(out), []);
});
