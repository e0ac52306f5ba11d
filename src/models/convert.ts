import { quantize } from "../llm/quantize.ts";
import type { JobOptions } from "../progress.ts";
import { allFinite, unusable } from "./files.ts";
import { type GgufTensor, type TensorType, writeGguf } from "./gguf.ts";
import { storableType, TENSOR_TYPES } from "./gguf-format.ts";
import { architectureMetadata, type LlamaConfig, readLlamaConfig } from "./llama-config.ts";
import { interleaveHeads, isInterleaved, PROJECTIONS, type Projection } from "./llama-layout.ts";
import { readSafetensors, type StoredTensor } from "./safetensors.ts";
import { vocabularyMetadata } from "./vocabulary.ts";

export type ConvertOptions = JobOptions & Readonly<{ type?: TensorType }>;

/** A tensor that the model must have. With `headSize`, its heads are interleaved. */
type Planned = Readonly<{
  source: string;
  name: string;
  shape: readonly number[];
  type: TensorType;
  headSize?: number;
}>;

/** Values converted between two turns of the event loop: 4 MB, and a few milliseconds. */
const CHUNK_VALUES = 1 << 20;

/** llama.cpp's `llama_ftype`. */
const FILE_TYPES = { f32: 0, f16: 1, q4_0: 2, q8_0: 7 } as const;

/**
 * Turns a Llama, Qwen2 or Qwen3 checkpoint (config.json, its tokeniser and safetensors) into a GGUF model, q8_0 by default.
 * Throws MODEL_INVALID for anything that it cannot reproduce.
 */
export async function convertModel(folder: string, outPath: string, options: ConvertOptions = {}): Promise<void> {
  const config = await readLlamaConfig(folder);
  await convertTensors(folder, config, (await readSafetensors(folder)).tensors, outPath, options);
}

/** The same for these of a checkpoint's tensors. */
export async function convertTensors(
  folder: string,
  config: LlamaConfig,
  stored: ReadonlyMap<string, StoredTensor>,
  outPath: string,
  { type = "q8_0", signal, onProgress }: ConvertOptions,
): Promise<void> {
  const plan = planTensors(config, type);
  checkTensors(plan, stored, folder);
  const metadata = {
    ...architectureMetadata(config),
    "general.type": "model",
    "general.file_type": FILE_TYPES[type],
    "general.quantization_version": 2,
    ...(await vocabularyMetadata(folder, config)),
  };
  async function* data(tensor: Planned, index: number) {
    yield* convertTensor(tensor, stored.get(tensor.source)!, folder, signal);
    onProgress?.({ task: `Converting the model to ${outPath}`, done: index + 1, total: plan.length, unit: "items" });
  }
  await writeGguf(
    outPath,
    metadata,
    plan.map((tensor, index): GgufTensor => ({ ...tensor, data: data(tensor, index) })),
  );
}

function planTensors(config: LlamaConfig, type: TensorType): Planned[] {
  const { hidden_size: width, intermediate_size: inner, head_dim: headSize } = config;
  const [queries, keys] = [config.num_attention_heads * headSize, config.num_key_value_heads * headSize];
  // biome-ignore format: a table
  const shapes: Record<Projection, number[]> = {
    q: [queries, width], k: [keys, width], v: [keys, width], o: [width, queries],
    gate: [inner, width], up: [inner, width], down: [width, inner],
  };
  const tensor = (source: string, name: string, shape: number[], wanted: TensorType): Planned => ({
    source: `${source}.weight`,
    name: `${name}.weight`,
    shape,
    type: storableType(wanted, shape),
  });
  const norm = (source: string, name: string, size = width) => tensor(source, name, [size], "f32");
  const bias = (layer: number, key: Projection): Planned => ({
    source: `model.layers.${layer}.${PROJECTIONS[key].module}.bias`,
    name: `blk.${layer}.${PROJECTIONS[key].tensor}.bias`,
    shape: shapes[key].slice(0, 1),
    type: "f32",
  });
  const headNorm = (layer: number, key: Projection) =>
    norm(`model.layers.${layer}.self_attn.${key}_norm`, `blk.${layer}.attn_${key}_norm`, headSize);
  // The token tables lose the most at 4 bits.
  const table = (source: string, name: string) =>
    tensor(source, name, [config.vocab_size, width], type === "q4_0" ? "q8_0" : type);
  const block = (layer: number) => [
    norm(`model.layers.${layer}.input_layernorm`, `blk.${layer}.attn_norm`),
    norm(`model.layers.${layer}.post_attention_layernorm`, `blk.${layer}.ffn_norm`),
    ...(Object.keys(PROJECTIONS) as Projection[]).map((key) => ({
      ...tensor(
        `model.layers.${layer}.${PROJECTIONS[key].module}`,
        `blk.${layer}.${PROJECTIONS[key].tensor}`,
        shapes[key],
        type,
      ),
      headSize: isInterleaved(config.model_type, key) ? headSize : undefined,
    })),
    ...(config.model_type === "qwen2" ? [bias(layer, "q"), bias(layer, "k"), bias(layer, "v")] : []),
    ...(config.model_type === "qwen3" ? [headNorm(layer, "q"), headNorm(layer, "k")] : []),
  ];
  return [
    table("model.embed_tokens", "token_embd"),
    ...Array.from({ length: config.num_hidden_layers }, (_, layer) => block(layer)).flat(),
    norm("model.norm", "output_norm"),
    ...(config.tie_word_embeddings ? [] : [table("lm_head", "output")]),
  ];
}

/** Tensors that transformers ignores too: a tied output table, and rotary frequencies that old versions saved. */
const REDUNDANT = /^lm_head\.weight$|\.rotary_emb\.inv_freq$/;

function checkTensors(plan: readonly Planned[], stored: ReadonlyMap<string, StoredTensor>, folder: string): void {
  for (const { source, shape } of plan) {
    const found = stored.get(source)?.shape;
    if (!found) throw unusable("model", folder, `it lacks the tensor ${source}`);
    if (`${found}` !== `${shape}`) {
      throw unusable("model", folder, `${source} has the shape [${found}], but config.json implies [${shape}]`);
    }
  }
  const known = new Set(plan.map(({ source }) => source));
  const extra = [...stored.keys()].find((name) => !known.has(name) && !REDUNDANT.test(name));
  if (extra) throw unusable("model", folder, `the tensor ${extra} is no part of a plain Llama or Qwen model`);
}

async function* convertTensor(tensor: Planned, stored: StoredTensor, folder: string, signal?: AbortSignal) {
  const [columns, rows = 1] = tensor.shape.toReversed() as [number, number?];
  const group = tensor.headSize ?? 1;
  const step = group * Math.ceil(CHUNK_VALUES / columns / group);
  for (let row = 0; row < rows; row += step) {
    signal?.throwIfAborted();
    const values = await stored.read(row * columns, Math.min(step, rows - row) * columns);
    if (!allFinite(values))
      throw unusable("model", folder, `${tensor.source} holds a value that is not a finite number`);
    const ordered = tensor.headSize ? interleaveHeads(values, columns, tensor.headSize) : values;
    yield quantize(TENSOR_TYPES[tensor.type], ordered, ordered.length / columns, columns);
  }
}
