import { z } from "zod";
import { LaytextError } from "../errors.ts";
import { type AdapterType, fingerprint, type LoraTensors, writeAdapter } from "./adapter.ts";
import { unusable, validate } from "./files.ts";
import { type GgufHeader, readGgufHeader } from "./gguf.ts";
import { ARCHITECTURES, interleaveHeads, isInterleaved, PROJECTIONS, type Projection } from "./llama-layout.ts";
import { type FloatTensor, readSafetensors } from "./safetensors.ts";

/** `encoder` is the id of the encoder that holds the projectors, for an adapter of LayoutLLM's kind. */
export type ExportOptions = Readonly<{ baseName: string; type?: AdapterType; encoder?: string }>;

/** Hands over one of the trainer's tensors, which must have this shape. */
type Take = (name: string, shape: readonly number[]) => Promise<FloatTensor>;

const Count = z.string().regex(/^\d+$/).transform(Number);
const Settings = z.object({ shared_rank: Count, partial_rank: Count, pointer_layer: Count });

const Size = z.int().positive();
const Family = z.object({ "general.architecture": z.enum(ARCHITECTURES) });
const Sizes = z.object({
  embedding_length: Size,
  block_count: Size,
  "attention.head_count": Size,
  "attention.key_length": Size.optional(),
});

/**
 * Turns the trainer's safetensors into an adapter for the model at `baseGguf`. They hold
 * `layers.{i}.{q,k,v,o,gate,up,down}.{a,b}` in transformers' row order with the shared ranks first,
 * `projector.{weight,bias}` and `pointer.{query,key}`. Tensors outside `layers.` that only training needs are left out.
 */
export async function exportAdapter(weightsPath: string, baseGguf: string, outPath: string, options: ExportOptions) {
  const { tensors, metadata } = await readSafetensors(weightsPath, "adapter");
  const settings = validate(Settings, metadata, "adapter", weightsPath);
  const header = await readGgufHeader(baseGguf);
  const model = dimensions(header, baseGguf);
  const { architecture, width, layers } = model;
  const mismatch = (reason: string) =>
    new LaytextError("ADAPTER_MISMATCH", `The weights in ${weightsPath} do not fit ${baseGguf}: ${reason}.`);
  const unused = new Set([...tensors.keys()].filter((name) => name.startsWith("layers.")));
  const take: Take = async (name, shape) => {
    const tensor = tensors.get(name);
    if (!tensor) throw unusable("adapter", weightsPath, `it lacks the tensor ${name}`);
    if (`${tensor.shape}` !== `${shape}`) throw mismatch(`${name} has the shape [${tensor.shape}], not [${shape}]`);
    unused.delete(name);
    return { shape, values: await tensor.read() };
  };
  const rank = settings.shared_rank + settings.partial_rank;
  const lora = await takeLora(take, new Set(unused), header, { ...model, rank });
  if (unused.size > 0) throw mismatch(`the model has no place for ${[...unused][0]}`);
  if (settings.pointer_layer >= layers - 1) throw mismatch("the pointer must read a block before the last");
  const size = tensors.get("pointer.query")?.shape[0] ?? 0;
  const values = async (name: string, ...shape: number[]) => (await take(name, shape)).values;
  const common = {
    version: 1,
    base: { name: options.baseName, fingerprint: await fingerprint(baseGguf) },
    ...(architecture !== "llama" && { architecture }),
    sharedRank: settings.shared_rank,
    partialRank: settings.partial_rank,
    calibration: [],
  } as const;
  if (options.encoder)
    return writeAdapter(outPath, { ...common, prompt: "layoutllm", encoder: options.encoder }, lora, options);
  const projector = { weight: await values("projector.weight", width, 4), bias: await values("projector.bias", width) };
  const [query, key] = [await values("pointer.query", size, width), await values("pointer.key", size, width)];
  const pointer = { layer: settings.pointer_layer, size, query, key };
  await writeAdapter(outPath, { ...common, prompt: "laytext-1", projector, pointer }, lora, options);
}

export function dimensions({ metadata }: GgufHeader, path: string) {
  const architecture = validate(Family, Object.fromEntries(metadata), "model", path)["general.architecture"];
  const own = Object.keys(Sizes.shape).map((key) => [key, metadata.get(`${architecture}.${key}`)]);
  const sizes = validate(Sizes, Object.fromEntries(own), "model", path);
  const width = sizes.embedding_length;
  const headSize = sizes["attention.key_length"] ?? width / sizes["attention.head_count"];
  return { architecture, width, headSize, layers: sizes.block_count };
}

/** The pair of each matrix in the base that was trained, under llama.cpp's names and in its row order. */
async function takeLora(
  take: Take,
  trained: ReadonlySet<string>,
  base: GgufHeader,
  { architecture, layers, headSize, rank }: ReturnType<typeof dimensions> & Readonly<{ rank: number }>,
): Promise<LoraTensors> {
  const shapes = new Map(base.tensors.map(({ name, shape }) => [name, shape]));
  const lora: Record<string, FloatTensor> = {};
  for (let layer = 0; layer < layers; layer++) {
    for (const key of Object.keys(PROJECTIONS) as Projection[]) {
      const [source, target] = [`layers.${layer}.${key}`, `blk.${layer}.${PROJECTIONS[key].tensor}.weight`];
      const [outputs, inputs] = shapes.get(target) ?? [];
      if (!outputs || !inputs || !trained.has(`${source}.a`)) continue;
      lora[`${target}.lora_a`] = await take(`${source}.a`, [rank, inputs]);
      const b = await take(`${source}.b`, [outputs, rank]);
      lora[`${target}.lora_b`] = isInterleaved(architecture, key)
        ? { ...b, values: interleaveHeads(b.values, rank, headSize) }
        : b;
    }
  }
  return lora;
}
