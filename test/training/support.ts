import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, Segment } from "../../src/document/types.ts";
import { elementCount } from "../../src/models/files.ts";
import { type FloatTensor, writeSafetensors } from "../../src/models/safetensors.ts";
import { Random } from "../../src/training/random.ts";
import { TOKENS } from "../llm/tiny.ts";

export const python = process.env.LAYTEXT_PYTHON ?? "python3";

export type Family = "llama" | "qwen2" | "qwen3";

const [WIDTH, INNER, HEADS, GROUPS, LAYERS] = [64, 96, 4, 2, 3];

/** Every byte, and 26 words that are one token each after a space: " wora" to " worz". */
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const MERGES = [["Ġ", "w"], ["Ġw", "o"], ["Ġwo", "r"], ...LETTERS.map((letter) => ["Ġwor", letter])];
const VOCABULARY = [...TOKENS.slice(0, 256), ...MERGES.map((pair) => pair.join("")), "<|endoftext|>"];
export const WORDS = LETTERS.map((letter) => `wor${letter}`);

const QWEN_SPLIT = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
const BYTE_LEVEL = { type: "ByteLevel", add_prefix_space: false, trim_offsets: false };
const QWEN_TOKENIZER = {
  normalizer: { type: "NFC" },
  pre_tokenizer: {
    type: "Sequence",
    pretokenizers: [
      { type: "Split", pattern: { Regex: QWEN_SPLIT }, behavior: "Isolated", invert: false },
      { ...BYTE_LEVEL, use_regex: false },
    ],
  },
};

function shapesOf(family: Family, size: number, vocabulary: number): Record<string, number[]> {
  const [queries, keys] = [HEADS * size, GROUPS * size];
  const block = {
    "input_layernorm.weight": [WIDTH],
    "post_attention_layernorm.weight": [WIDTH],
    "self_attn.q_proj.weight": [queries, WIDTH],
    "self_attn.k_proj.weight": [keys, WIDTH],
    "self_attn.v_proj.weight": [keys, WIDTH],
    "self_attn.o_proj.weight": [WIDTH, queries],
    "mlp.gate_proj.weight": [INNER, WIDTH],
    "mlp.up_proj.weight": [INNER, WIDTH],
    "mlp.down_proj.weight": [WIDTH, INNER],
    ...(family === "qwen2" && {
      "self_attn.q_proj.bias": [queries],
      "self_attn.k_proj.bias": [keys],
      "self_attn.v_proj.bias": [keys],
    }),
    ...(family === "qwen3" && { "self_attn.q_norm.weight": [size], "self_attn.k_norm.weight": [size] }),
  };
  const blocks = Array.from({ length: LAYERS }, (_, layer) =>
    Object.entries(block).map(([name, shape]) => [`model.layers.${layer}.${name}`, shape]),
  );
  return {
    "model.embed_tokens.weight": [vocabulary, WIDTH],
    "model.norm.weight": [WIDTH],
    ...(family === "qwen2" && { "lm_head.weight": [vocabulary, WIDTH] }),
    ...Object.fromEntries(blocks.flat()),
  };
}

/** Writes a tiny random checkpoint. Qwen3's heads are wider than their share of the width, as in the real ones. */
export async function writeBase(folder: string, family: Family, config: Record<string, unknown> = {}): Promise<string> {
  const [size, random] = [family === "qwen3" ? 32 : 16, new Random(family.length)];
  const vocabulary = Number(config.vocab_size ?? 320);
  const tensor = (shape: number[]): FloatTensor => {
    const [low, high] = shape.length === 1 ? [0.5, 1.5] : [-1.5 / Math.sqrt(shape[1]!), 1.5 / Math.sqrt(shape[1]!)];
    return { shape, values: Float32Array.from({ length: elementCount(shape) }, () => random.float(low, high)) };
  };
  const write = (name: string, value: object) => writeFileSync(join(folder, name), JSON.stringify(value));
  mkdirSync(folder, { recursive: true });
  write("config.json", {
    model_type: family,
    vocab_size: vocabulary,
    hidden_size: WIDTH,
    intermediate_size: INNER,
    num_hidden_layers: LAYERS,
    num_attention_heads: HEADS,
    num_key_value_heads: GROUPS,
    ...(family === "qwen3"
      ? { head_dim: size, rope_parameters: { rope_type: "default", rope_theta: 1e6 } }
      : { rope_theta: 1e5 }),
    tie_word_embeddings: family !== "qwen2",
    eos_token_id: VOCABULARY.length - 1,
    ...config,
  });
  write("tokenizer.json", {
    ...(family === "llama" ? { pre_tokenizer: BYTE_LEVEL } : QWEN_TOKENIZER),
    model: { type: "BPE", vocab: Object.fromEntries(VOCABULARY.map((token, id) => [token, id])), merges: MERGES },
  });
  const tensors = Object.entries(shapesOf(family, size, vocabulary)).map(([name, shape]) => [name, tensor(shape)]);
  await writeSafetensors(join(folder, "model.safetensors"), Object.fromEntries(tensors));
  return folder;
}

/** Lines 20 apart, whose cells, between bars, are 250 apart. */
export function pageOf(...lines: string[]): Page {
  const segments = lines.flatMap((line, row) =>
    line.split("|").flatMap((cell, column): Segment[] => {
      const [text, left] = [cell.trim(), 250 * column];
      return text ? [{ text, box: [left, 20 * row, left + 6 * text.length, 20 * row + 12] }] : [];
    }),
  );
  return { width: 1000, height: 20 * lines.length, segments };
}
