import { checkBase, readAdapter, readLora } from "./adapter.ts";
import { dimensions } from "./export-adapter.ts";
import { unusable } from "./files.ts";
import { readGgufHeader } from "./gguf.ts";
import { isInterleaved, PROJECTIONS, type Projection, separateHeads } from "./llama-layout.ts";
import { type FloatTensor, writeSafetensors } from "./safetensors.ts";

/** The inverse of `exportAdapter`: writes an adapter as the weights that the trainer can start from. */
export async function importAdapter(path: string, baseGguf: string, outPath: string): Promise<void> {
  const adapter = await readAdapter(path);
  await checkBase(adapter, baseGguf);
  const { architecture, width, layers, headSize } = dimensions(await readGgufHeader(baseGguf), baseGguf);
  const { projector, pointer, sharedRank, partialRank } = adapter;
  if (!projector || !pointer)
    throw unusable("adapter", path, "training goes on only from an adapter in our own prompt format");
  const lora = await readLora(path);
  const tensors: Record<string, FloatTensor> = {
    "projector.weight": { shape: [width, 4], values: projector.weight },
    "projector.bias": { shape: [width], values: projector.bias },
    "pointer.query": { shape: [pointer.size, width], values: pointer.query },
    "pointer.key": { shape: [pointer.size, width], values: pointer.key },
  };
  for (let layer = 0; layer < layers; layer++) {
    for (const key of Object.keys(PROJECTIONS) as Projection[]) {
      const name = `blk.${layer}.${PROJECTIONS[key].tensor}.weight`;
      const [a, b] = [lora[`${name}.lora_a`], lora[`${name}.lora_b`]];
      if (!a || !b) throw unusable("adapter", path, `training needs ranks on every matrix, and ${name} has none`);
      const values = isInterleaved(architecture, key) ? separateHeads(b.values, b.shape[1]!, headSize) : b.values;
      Object.assign(tensors, { [`layers.${layer}.${key}.a`]: a, [`layers.${layer}.${key}.b`]: { ...b, values } });
    }
  }
  const facts = { shared_rank: `${sharedRank}`, partial_rank: `${partialRank}`, pointer_layer: `${pointer.layer}` };
  await writeSafetensors(outPath, tensors, facts);
}
