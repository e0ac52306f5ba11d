import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { elementCount } from "../../src/models/files.ts";
import { withGguf } from "../../src/models/gguf.ts";
import { PROJECTIONS, type Projection } from "../../src/models/llama-layout.ts";
import { type FloatTensor, writeSafetensors } from "../../src/models/safetensors.ts";

/** Gives new empty folders, which are removed after the file's tests. */
export function scratchFolders(): () => string {
  const root = mkdtempSync(join(tmpdir(), "laytext-"));
  after(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, "case-"));
}

/** Values between -1 and 1 that depend only on `seed`. */
export function noise(shape: readonly number[], seed = 0): FloatTensor {
  return { shape, values: Float32Array.from({ length: elementCount(shape) }, (_, i) => Math.sin(seed + 1 + i * i)) };
}

export const WIDTH = 32;
export const LAYERS = 2;

// biome-ignore format: a table
export const SHAPES: Record<Projection, [number, number]> = {
  q: [32, 32], k: [8, 32], v: [8, 32], o: [32, 32], gate: [48, 32], up: [48, 32], down: [32, 48],
};

type Changes = Readonly<{
  seed?: number;
  config?: object;
  tokenizer?: object;
  tensors?: Record<string, FloatTensor | undefined>;
}>;

/** Writes a tiny Llama checkpoint with four query heads and one key head, and returns its tensors. */
export async function writeCheckpoint(folder: string, changes: Changes = {}): Promise<Record<string, FloatTensor>> {
  const shapes: Record<string, number[]> = { "model.embed_tokens": [6, WIDTH], "model.norm": [WIDTH] };
  for (let layer = 0; layer < LAYERS; layer++) {
    for (const norm of ["input", "post_attention"]) shapes[`model.layers.${layer}.${norm}_layernorm`] = [WIDTH];
    for (const [key, { module }] of Object.entries(PROJECTIONS)) {
      shapes[`model.layers.${layer}.${module}`] = SHAPES[key as Projection];
    }
  }
  const made = Object.entries(shapes).map(([name, shape], i) => [
    `${name}.weight`,
    noise(shape, i + (changes.seed ?? 0)),
  ]);
  const all = Object.entries({ ...Object.fromEntries(made), ...changes.tensors });
  const tensors = Object.fromEntries(all.filter(([, tensor]) => tensor)) as Record<string, FloatTensor>;
  const json = (name: string, value: object) => writeFileSync(join(folder, name), JSON.stringify(value));
  mkdirSync(folder, { recursive: true });
  json("config.json", {
    model_type: "llama",
    vocab_size: 6,
    hidden_size: WIDTH,
    intermediate_size: 48,
    num_hidden_layers: LAYERS,
    num_attention_heads: 4,
    num_key_value_heads: 1,
    tie_word_embeddings: true,
    ...changes.config,
  });
  json("tokenizer.json", {
    pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
    added_tokens: [{ id: 0, content: "<end>", special: true }],
    model: { type: "BPE", vocab: { "<end>": 0, a: 1, b: 2, ab: 3, Ġ: 4 }, merges: [["a", "b"]] },
    ...changes.tokenizer,
  });
  json("tokenizer_config.json", { eos_token: { content: "<end>" }, chat_template: "{{ messages }}" });
  await writeSafetensors(join(folder, "model.safetensors"), tensors);
  return tensors;
}

/** The values of one f32 tensor in a GGUF file. */
export function readFloats(path: string, name: string): Promise<Float32Array> {
  return withGguf(path, "model", async ({ tensors }, file) => {
    const { offset, size } = tensors.find((tensor) => tensor.name === name)!;
    return new Float32Array((await file.read(offset, size)).buffer);
  });
}
