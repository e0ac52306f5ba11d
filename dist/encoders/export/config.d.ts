import { z } from "zod";
export declare const FAMILIES: readonly ["layoutlmv3", "layoutlmv2"];
/** Admits only what the exported graph reproduces. Defaults are those of transformers. */
declare const Config: z.ZodPipe<z.ZodObject<{
    model_type: z.ZodEnum<{
        layoutlmv2: "layoutlmv2";
        layoutlmv3: "layoutlmv3";
    }>;
    architectures: z.ZodDefault<z.ZodArray<z.ZodString>>;
    id2label: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
    hidden_act: z.ZodOptional<z.ZodLiteral<"gelu">>;
    hidden_size: z.ZodDefault<z.ZodInt>;
    num_hidden_layers: z.ZodDefault<z.ZodInt>;
    num_attention_heads: z.ZodDefault<z.ZodInt>;
    max_position_embeddings: z.ZodDefault<z.ZodInt>;
    layer_norm_eps: z.ZodOptional<z.ZodNumber>;
    pad_token_id: z.ZodDefault<z.ZodInt>;
    has_relative_attention_bias: z.ZodDefault<z.ZodBoolean>;
    has_spatial_attention_bias: z.ZodDefault<z.ZodBoolean>;
    max_rel_pos: z.ZodDefault<z.ZodInt>;
    max_rel_2d_pos: z.ZodDefault<z.ZodInt>;
    text_embed: z.ZodOptional<z.ZodLiteral<true>>;
    visual_embed: z.ZodOptional<z.ZodLiteral<true>>;
    input_size: z.ZodDefault<z.ZodInt>;
    patch_size: z.ZodDefault<z.ZodInt>;
    image_feature_pool_shape: z.ZodOptional<z.ZodTuple<[z.ZodLiteral<7>, z.ZodLiteral<7>, z.ZodInt], null>>;
    detectron2_config_args: z.ZodPipe<z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodObject<{}, z.core.$loose>>>, z.ZodTransform<{
        [x: string]: unknown;
    }, {
        [x: string]: unknown;
    } | null | undefined>>, z.ZodObject<{
        "MODEL.PIXEL_MEAN": z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
        "MODEL.PIXEL_STD": z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
        "MODEL.RESNETS.STRIDE_IN_1X1": z.ZodDefault<z.ZodBoolean>;
        "MODEL.RESNETS.RES5_DILATION": z.ZodOptional<z.ZodLiteral<number>>;
        "MODEL.RESNETS.DEFORM_ON_PER_STAGE": z.ZodOptional<z.ZodArray<z.ZodLiteral<false>>>;
        "MODEL.FPN.NORM": z.ZodOptional<z.ZodLiteral<"">>;
        "MODEL.FPN.FUSE_TYPE": z.ZodOptional<z.ZodLiteral<"sum">>;
    }, z.core.$strip>>;
}, z.core.$strip>, z.ZodTransform<{
    model_type: "layoutlmv2" | "layoutlmv3";
    architectures: string[];
    id2label: Record<string, string>;
    hidden_act?: "gelu" | undefined;
    hidden_size: number;
    num_hidden_layers: number;
    num_attention_heads: number;
    max_position_embeddings: number;
    pad_token_id: number;
    has_relative_attention_bias: boolean;
    has_spatial_attention_bias: boolean;
    max_rel_pos: number;
    max_rel_2d_pos: number;
    text_embed?: true | undefined;
    visual_embed?: true | undefined;
    input_size: number;
    patch_size: number;
    image_feature_pool_shape?: [7, 7, number] | undefined;
    detectron2_config_args: {
        "MODEL.PIXEL_MEAN": [number, number, number];
        "MODEL.PIXEL_STD": [number, number, number];
        "MODEL.RESNETS.STRIDE_IN_1X1": boolean;
        "MODEL.RESNETS.RES5_DILATION"?: number | undefined;
        "MODEL.RESNETS.DEFORM_ON_PER_STAGE"?: false[] | undefined;
        "MODEL.FPN.NORM"?: "" | undefined;
        "MODEL.FPN.FUSE_TYPE"?: "sum" | undefined;
    };
    layer_norm_eps: number;
}, {
    model_type: "layoutlmv2" | "layoutlmv3";
    architectures: string[];
    id2label: Record<string, string>;
    hidden_act?: "gelu" | undefined;
    hidden_size: number;
    num_hidden_layers: number;
    num_attention_heads: number;
    max_position_embeddings: number;
    layer_norm_eps?: number | undefined;
    pad_token_id: number;
    has_relative_attention_bias: boolean;
    has_spatial_attention_bias: boolean;
    max_rel_pos: number;
    max_rel_2d_pos: number;
    text_embed?: true | undefined;
    visual_embed?: true | undefined;
    input_size: number;
    patch_size: number;
    image_feature_pool_shape?: [7, 7, number] | undefined;
    detectron2_config_args: {
        "MODEL.PIXEL_MEAN": [number, number, number];
        "MODEL.PIXEL_STD": [number, number, number];
        "MODEL.RESNETS.STRIDE_IN_1X1": boolean;
        "MODEL.RESNETS.RES5_DILATION"?: number | undefined;
        "MODEL.RESNETS.DEFORM_ON_PER_STAGE"?: false[] | undefined;
        "MODEL.FPN.NORM"?: "" | undefined;
        "MODEL.FPN.FUSE_TYPE"?: "sum" | undefined;
    };
}>>;
declare const Picture: z.ZodObject<{
    resample: z.ZodOptional<z.ZodLiteral<number>>;
    image_mean: z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
    image_std: z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null>>;
    do_normalize: z.ZodOptional<z.ZodNullable<z.ZodLiteral<true>>>;
}, z.core.$strip>;
export type EncoderConfig = z.infer<typeof Config> & z.infer<typeof Picture>;
export declare function readEncoderConfig(folder: string): Promise<EncoderConfig>;
export {};
