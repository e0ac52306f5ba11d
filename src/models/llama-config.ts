import { join } from "node:path";
import { z } from "zod";
import { readModelJson } from "./files.ts";
import type { GgufMetadata } from "./gguf.ts";
import { ARCHITECTURES } from "./llama-layout.ts";

/** Far above any real model, and within GGUF's 32-bit fields. */
const Size = z
  .int()
  .positive()
  .max(1 << 24);
const Off = z.literal(false).nullish();
const TokenIds = z.union([z.int(), z.array(z.int())]).nullish();
const PlainRope = z.strictObject({ rope_type: z.literal("default"), rope_theta: z.number().positive().optional() });

/** Admits only what the converter and the trainer reproduce exactly. Defaults are those of transformers' `LlamaConfig`. */
const Config = z
  .object({
    model_type: z.enum(ARCHITECTURES),
    auto_map: z.unknown().optional(),
    quantization_config: z.null("the checkpoint is already quantised").optional(),
    hidden_act: z.literal("silu").optional(),
    attention_bias: Off,
    mlp_bias: Off,
    rope_interleaved: Off,
    use_sliding_window: Off,
    layer_types: z.array(z.literal("full_attention")).nullish(),
    partial_rotary_factor: z.literal(1).nullish(),
    rope_scaling: PlainRope.nullish(),
    rope_parameters: PlainRope.nullish(),
    rope_theta: z.number().positive().default(10_000),
    vocab_size: Size,
    hidden_size: Size,
    intermediate_size: Size,
    // llama.cpp's own bound.
    num_hidden_layers: Size.max(512),
    num_attention_heads: Size,
    num_key_value_heads: Size.nullish(),
    head_dim: Size.nullish(),
    max_position_embeddings: Size.default(2048),
    rms_norm_eps: z.number().positive().default(1e-6),
    tie_word_embeddings: z.boolean().default(false),
    bos_token_id: TokenIds,
    eos_token_id: TokenIds,
  })
  .transform((config) => ({
    ...config,
    num_key_value_heads: config.num_key_value_heads ?? config.num_attention_heads,
    head_dim: config.head_dim ?? config.hidden_size / config.num_attention_heads,
    rope_theta: (config.rope_parameters ?? config.rope_scaling)?.rope_theta ?? config.rope_theta,
  }))
  .refine(
    (config) => config.head_dim % 2 === 0 && config.num_attention_heads % config.num_key_value_heads === 0,
    "the attention heads do not divide evenly",
  );

export type LlamaConfig = z.infer<typeof Config>;

const Plain = Config.refine((config) => !config.auto_map, {
  path: ["auto_map"],
  error: "the checkpoint runs its own code",
});

/** With `ownCode`, the caller knows what the checkpoint's own code does. */
export const readLlamaConfig = (folder: string, { ownCode = false } = {}): Promise<LlamaConfig> =>
  readModelJson(join(folder, "config.json"), ownCode ? Config : Plain);

export function architectureMetadata(config: LlamaConfig): GgufMetadata {
  const own = {
    vocab_size: config.vocab_size,
    context_length: config.max_position_embeddings,
    embedding_length: config.hidden_size,
    block_count: config.num_hidden_layers,
    feed_forward_length: config.intermediate_size,
    "attention.head_count": config.num_attention_heads,
    "attention.head_count_kv": config.num_key_value_heads,
    "attention.key_length": config.head_dim,
    "attention.value_length": config.head_dim,
    "attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "rope.dimension_count": config.head_dim,
    "rope.freq_base": { float: config.rope_theta },
  };
  const named = Object.entries(own).map(([key, value]) => [`${config.model_type}.${key}`, value]);
  return { "general.architecture": config.model_type, ...Object.fromEntries(named) };
}
