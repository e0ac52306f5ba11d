import { join } from "node:path";
import { z } from "zod";
import { exists, readModelJson } from "../../models/files.ts";

export const FAMILIES = ["layoutlmv3", "layoutlmv2"] as const;

const Size = z.int().positive().max(65_536);
const Colours = z.tuple([z.number(), z.number(), z.number()]);
const sides = (side: number) => z.literal(side).optional();

/** detectron2's settings that shape LayoutLMv2's visual backbone and that its tensors do not tell. */
const Backbone = z.object({
  "MODEL.PIXEL_MEAN": Colours.default([103.53, 116.28, 123.675]),
  "MODEL.PIXEL_STD": Colours.default([1, 1, 1]),
  "MODEL.RESNETS.STRIDE_IN_1X1": z.boolean().default(true),
  "MODEL.RESNETS.RES5_DILATION": sides(1),
  "MODEL.RESNETS.DEFORM_ON_PER_STAGE": z.array(z.literal(false)).optional(),
  "MODEL.FPN.NORM": z.literal("").optional(),
  "MODEL.FPN.FUSE_TYPE": z.literal("sum").optional(),
});

/** Admits only what the exported graph reproduces. Defaults are those of transformers. */
const Config = z
  .object({
    model_type: z.enum(FAMILIES),
    architectures: z.array(z.string()).default([]),
    id2label: z.record(z.string(), z.string()).default({ 0: "LABEL_0", 1: "LABEL_1" }),
    hidden_act: z.literal("gelu").optional(),
    hidden_size: Size.default(768),
    num_hidden_layers: Size.default(12),
    num_attention_heads: Size.default(12),
    max_position_embeddings: Size.default(512),
    layer_norm_eps: z.number().positive().optional(),
    pad_token_id: z.int().nonnegative().default(1),
    has_relative_attention_bias: z.boolean().default(true),
    has_spatial_attention_bias: z.boolean().default(true),
    max_rel_pos: Size.default(128),
    max_rel_2d_pos: Size.default(256),
    text_embed: z.literal(true).optional(),
    visual_embed: z.literal(true).optional(),
    input_size: Size.max(2048).default(224),
    patch_size: Size.default(16),
    image_feature_pool_shape: z.tuple([z.literal(7), z.literal(7), Size]).optional(),
    detectron2_config_args: z
      .looseObject({})
      .nullish()
      .transform(
        (given) => given ?? { "MODEL.PIXEL_STD": [57.375, 57.12, 58.395], "MODEL.RESNETS.STRIDE_IN_1X1": false },
      )
      .pipe(Backbone),
  })
  .transform((config) => ({
    ...config,
    layer_norm_eps: config.layer_norm_eps ?? (config.model_type === "layoutlmv3" ? 1e-5 : 1e-12),
  }));

const BILINEAR = 2;
const Picture = z.object({
  resample: sides(BILINEAR),
  image_mean: Colours.default([0.5, 0.5, 0.5]),
  image_std: Colours.default([0.5, 0.5, 0.5]),
  do_normalize: z.literal(true).nullish(),
});

export type EncoderConfig = z.infer<typeof Config> & z.infer<typeof Picture>;

/** transformers 5 keeps the image processor's settings inside the processor's. */
async function readPicture(folder: string): Promise<z.infer<typeof Picture>> {
  const [own, nested] = [join(folder, "preprocessor_config.json"), join(folder, "processor_config.json")];
  if (await exists(own)) return readModelJson(own, Picture);
  if (!(await exists(nested))) return Picture.parse({});
  return (await readModelJson(nested, z.object({ image_processor: Picture.prefault({}) }))).image_processor;
}

export async function readEncoderConfig(folder: string): Promise<EncoderConfig> {
  return { ...(await readModelJson(join(folder, "config.json"), Config)), ...(await readPicture(folder)) };
}
