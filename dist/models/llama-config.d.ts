import { z } from "zod";
import type { GgufMetadata } from "./gguf.ts";
/** Admits only what the converter and the trainer reproduce exactly. Defaults are those of transformers' `LlamaConfig`. */
declare const Config: z.ZodPipe<z.ZodObject<{
    model_type: z.ZodEnum<{
        llama: "llama";
        qwen2: "qwen2";
        qwen3: "qwen3";
    }>;
    auto_map: z.ZodOptional<z.ZodUnknown>;
    quantization_config: z.ZodOptional<z.ZodNull>;
    hidden_act: z.ZodOptional<z.ZodLiteral<"silu">>;
    attention_bias: z.ZodOptional<z.ZodNullable<z.ZodLiteral<false>>>;
    mlp_bias: z.ZodOptional<z.ZodNullable<z.ZodLiteral<false>>>;
    rope_interleaved: z.ZodOptional<z.ZodNullable<z.ZodLiteral<false>>>;
    use_sliding_window: z.ZodOptional<z.ZodNullable<z.ZodLiteral<false>>>;
    layer_types: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodLiteral<"full_attention">>>>;
    partial_rotary_factor: z.ZodOptional<z.ZodNullable<z.ZodLiteral<1>>>;
    rope_scaling: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        rope_type: z.ZodLiteral<"default">;
        rope_theta: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>>;
    rope_parameters: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        rope_type: z.ZodLiteral<"default">;
        rope_theta: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>>;
    rope_theta: z.ZodDefault<z.ZodNumber>;
    vocab_size: z.ZodInt;
    hidden_size: z.ZodInt;
    intermediate_size: z.ZodInt;
    num_hidden_layers: z.ZodInt;
    num_attention_heads: z.ZodInt;
    num_key_value_heads: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    head_dim: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    max_position_embeddings: z.ZodDefault<z.ZodInt>;
    rms_norm_eps: z.ZodDefault<z.ZodNumber>;
    tie_word_embeddings: z.ZodDefault<z.ZodBoolean>;
    bos_token_id: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodInt, z.ZodArray<z.ZodInt>]>>>;
    eos_token_id: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodInt, z.ZodArray<z.ZodInt>]>>>;
}, z.core.$strip>, z.ZodTransform<{
    model_type: "llama" | "qwen2" | "qwen3";
    auto_map?: unknown;
    quantization_config?: null | undefined;
    hidden_act?: "silu" | undefined;
    attention_bias?: false | null | undefined;
    mlp_bias?: false | null | undefined;
    rope_interleaved?: false | null | undefined;
    use_sliding_window?: false | null | undefined;
    layer_types?: "full_attention"[] | null | undefined;
    partial_rotary_factor?: 1 | null | undefined;
    rope_scaling?: {
        rope_type: "default";
        rope_theta?: number | undefined;
    } | null | undefined;
    rope_parameters?: {
        rope_type: "default";
        rope_theta?: number | undefined;
    } | null | undefined;
    vocab_size: number;
    hidden_size: number;
    intermediate_size: number;
    num_hidden_layers: number;
    num_attention_heads: number;
    max_position_embeddings: number;
    rms_norm_eps: number;
    tie_word_embeddings: boolean;
    bos_token_id?: number | number[] | null | undefined;
    eos_token_id?: number | number[] | null | undefined;
    num_key_value_heads: number;
    head_dim: number;
    rope_theta: number;
}, {
    model_type: "llama" | "qwen2" | "qwen3";
    auto_map?: unknown;
    quantization_config?: null | undefined;
    hidden_act?: "silu" | undefined;
    attention_bias?: false | null | undefined;
    mlp_bias?: false | null | undefined;
    rope_interleaved?: false | null | undefined;
    use_sliding_window?: false | null | undefined;
    layer_types?: "full_attention"[] | null | undefined;
    partial_rotary_factor?: 1 | null | undefined;
    rope_scaling?: {
        rope_type: "default";
        rope_theta?: number | undefined;
    } | null | undefined;
    rope_parameters?: {
        rope_type: "default";
        rope_theta?: number | undefined;
    } | null | undefined;
    rope_theta: number;
    vocab_size: number;
    hidden_size: number;
    intermediate_size: number;
    num_hidden_layers: number;
    num_attention_heads: number;
    num_key_value_heads?: number | null | undefined;
    head_dim?: number | null | undefined;
    max_position_embeddings: number;
    rms_norm_eps: number;
    tie_word_embeddings: boolean;
    bos_token_id?: number | number[] | null | undefined;
    eos_token_id?: number | number[] | null | undefined;
}>>;
export type LlamaConfig = z.infer<typeof Config>;
/** With `ownCode`, the caller knows what the checkpoint's own code does. */
export declare const readLlamaConfig: (folder: string, { ownCode }?: {
    ownCode?: boolean | undefined;
}) => Promise<LlamaConfig>;
export declare function architectureMetadata(config: LlamaConfig): GgufMetadata;
export {};
