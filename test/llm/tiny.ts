import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { quantize } from "../../src/llm/quantize.ts";
import type { Input, Prediction } from "../../src/llm/types.ts";
import { type GgufMetadata, type TensorType, writeGguf } from "../../src/models/gguf.ts";
import { storableType, TENSOR_TYPES } from "../../src/models/gguf-format.ts";
import type { FloatTensor } from "../../src/models/safetensors.ts";
import { Random } from "../../src/training/random.ts";

/** A tiny random Llama with a LoRA, in llama.cpp's layout. */

export const [WIDTH, INNER, LAYERS, HEAD_SIZE, RANK, SHARED_RANK] = [64, 96, 3, 32, 32, 16];

/** GPT-2's stand-in for each byte, then one merge, two control tokens and three added ones. */
const printable = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const HIDDEN = BYTES.filter((byte) => !printable(byte));
export const TOKENS = [
  ...BYTES.map((byte) => String.fromCharCode(printable(byte) ? byte : 256 + HIDDEN.indexOf(byte))),
  ...["ab", "<|start|>", "<|end|>", "<think>", "<<think>>", "   "],
];

export const VOCABULARY: GgufMetadata = {
  "tokenizer.ggml.model": "gpt2",
  "tokenizer.ggml.pre": "gpt-2",
  "tokenizer.ggml.tokens": TOKENS,
  "tokenizer.ggml.token_type": Int32Array.from([...Array(257).fill(1), 3, 3, 4, 4, 4]),
  "tokenizer.ggml.merges": ["a b"],
  "tokenizer.ggml.bos_token_id": 257,
  "tokenizer.ggml.eos_token_id": 258,
  "tokenizer.chat_template": "{{ messages }}",
};

export const ARCHITECTURE: GgufMetadata = {
  "general.architecture": "llama",
  "llama.context_length": 4096,
  "llama.embedding_length": WIDTH,
  "llama.block_count": LAYERS,
  "llama.feed_forward_length": INNER,
  "llama.attention.head_count": WIDTH / HEAD_SIZE,
  "llama.attention.layer_norm_rms_epsilon": { float: 1e-5 },
};

const random = new Random(1);
const noise = (size: number, from: Random, scale = 1) =>
  Float32Array.from({ length: size }, () => from.float(-scale, scale));
const matrix = (rows: number, columns: number): FloatTensor => ({
  shape: [rows, columns],
  values: noise(rows * columns, random, 1.5 / Math.sqrt(columns)),
});
const ones: FloatTensor = { shape: [WIDTH], values: new Float32Array(WIDTH).fill(1) };

export const base: Record<string, FloatTensor> = {
  "token_embd.weight": matrix(TOKENS.length, WIDTH),
  "output_norm.weight": ones,
};
export const lora: Record<string, FloatTensor> = {};
for (let layer = 0; layer < LAYERS; layer++) {
  Object.assign(base, { [`blk.${layer}.attn_norm.weight`]: ones, [`blk.${layer}.ffn_norm.weight`]: ones });
  for (const name of ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]) {
    const [rows, columns] = [/gate|up/.test(name) ? INNER : WIDTH, name === "ffn_down" ? INNER : WIDTH];
    base[`blk.${layer}.${name}.weight`] = matrix(rows, columns);
    lora[`blk.${layer}.${name}.weight.lora_a`] = matrix(RANK, columns);
    lora[`blk.${layer}.${name}.weight.lora_b`] = matrix(rows, RANK);
  }
}

export const folder = mkdtempSync(join(tmpdir(), "laytext-llm-"));
after(() => rmSync(folder, { recursive: true, force: true }));

export async function writeTiny(
  name: string,
  metadata: GgufMetadata,
  tensors: typeof base,
  wanted: TensorType = "f32",
) {
  const encoded = Object.entries(tensors).map(([name, { shape, values }]) => {
    const [type, columns] = [storableType(wanted, shape), shape.at(-1)!];
    return { name, shape, type, data: quantize(TENSOR_TYPES[type], values, values.length / columns, columns) };
  });
  await writeGguf(join(folder, name), metadata, encoded);
  return join(folder, name);
}

export const writeModel = () => writeTiny("model.gguf", { ...ARCHITECTURE, ...VOCABULARY }, base);

export function writeLora(type: TensorType = "f32", tensors = lora, name = `lora-${type}.gguf`) {
  const metadata = { "general.architecture": "llama", "general.type": "adapter", "adapter.type": "lora" };
  return writeTiny(name, { ...metadata, "adapter.lora.alpha": { float: RANK } }, tensors, type);
}

/** Tokens, with an embedding in place of about a share `boxes` of them. */
export function someInputs(seed: number, length: number, boxes = 0.3): Input[] {
  const from = new Random(seed);
  return Array.from({ length }, () => (from.chance(boxes) ? noise(WIDTH, from, 0.2) : from.int(0, 255)));
}

/** Makes each prediction's `scores` the whole distribution. */
export const score = TOKENS.map((_, token) => token);

export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length) return Number.POSITIVE_INFINITY;
  const gaps = Array.from(expected, (value, i) => value - actual[i]!);
  return Math.hypot(...gaps) / Math.hypot(...Array.from(expected));
}

/** The worst row's relative error in logits. Log probabilities differ from them by a constant, so both are centred. */
export function logitError(predictions: readonly Prediction[], logits: readonly ArrayLike<number>[]): number {
  const centred = (row: ArrayLike<number>) => {
    const mean = Array.from(row).reduce((sum, value) => sum + value) / row.length;
    return Array.from(row, (value) => value - mean);
  };
  if (predictions.length !== logits.length) return Number.POSITIVE_INFINITY;
  return Math.max(0, ...predictions.map(({ scores }, row) => relativeError(centred(scores), centred(logits[row]!))));
}
