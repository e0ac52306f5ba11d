import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { LaytextError } from "../errors.ts";
import { type LoraSource, writeAdapter } from "./adapter.ts";
import { CONVERTED_ADAPTER, CONVERTED_FILE } from "./base.ts";
import { type ConvertOptions, convertTensors } from "./convert.ts";
import { unusable } from "./files.ts";
import { fingerprint } from "./fingerprint.ts";
import { type LlamaConfig, readLlamaConfig } from "./llama-config.ts";
import { interleaveHeads, isInterleaved, PROJECTIONS, type Projection } from "./llama-layout.ts";
import { readSafetensors, type StoredTensor } from "./safetensors.ts";

type Tensors = Map<string, StoredTensor>;

export const isLayTextLlm = (tensors: ReadonlyMap<string, unknown>): boolean =>
  [...tensors.keys()].some((name) => name.endsWith(".Plora_A.weight"));

/** The weights do not hold Partial LoRA's alpha. The checkpoint's code does, which is read as text and never run. */
async function alphaOf(folder: string, rank: number): Promise<number> {
  const code = await readFile(join(folder, "modeling_llama.py"), "utf8").catch(() => "");
  const [alpha, ...others] = new Set(
    Array.from(code.matchAll(/lora_alpha\s*=\s*([\w.]+)/g), ([, value]) => Number(value)),
  );
  if (alpha && others.length === 0) return alpha;
  const message = `modeling_llama.py does not give one number for lora_alpha. Pass --alpha, most likely ${rank}.`;
  throw new LaytextError("INVALID_ARGUMENT", message);
}

/** Removes a tensor from those that are left for the base. Its name may have a prefix. */
function take(tensors: Tensors, name: string, shape: readonly number[], folder: string): StoredTensor {
  const stored = tensors.has(name) ? name : `model.${name}`;
  const tensor = tensors.get(stored);
  if (`${tensor?.shape}` !== `${shape}`) throw unusable("model", folder, `it has no ${name} of the shape [${shape}]`);
  tensors.delete(stored);
  return tensor!;
}

/** Every pair under llama.cpp's name and in its row order, with the scale folded into B. Nothing is read yet. */
function takeLora(tensors: Tensors, config: LlamaConfig, rank: number, scale: number, folder: string): LoraSource {
  const lora: Record<string, LoraSource[string]> = {};
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    for (const key of Object.keys(PROJECTIONS) as Projection[]) {
      const source = `model.layers.${layer}.${PROJECTIONS[key].module}`;
      const [outputs = 0, inputs = 0] = tensors.get(`${source}.weight`)?.shape ?? [];
      const a = take(tensors, `${source}.Plora_A.weight`, [rank, inputs], folder);
      const b = take(tensors, `${source}.Plora_B.weight`, [outputs, rank], folder);
      const target = `blk.${layer}.${PROJECTIONS[key].tensor}.weight`;
      lora[`${target}.lora_a`] = a;
      lora[`${target}.lora_b`] = {
        shape: b.shape,
        async read() {
          const values = (await b.read()).map((value) => scale * value);
          return isInterleaved("llama", key) ? interleaveHeads(values, rank, config.head_dim) : values;
        },
      };
    }
  }
  // This pair changes only the logits at box positions, which nothing reads.
  for (const half of "AB") tensors.delete(`lm_head.Plora_${half}.weight`);
  return lora;
}

/** Turns a released LayTextLLM checkpoint into a base and an adapter in `out`, a few megabytes at a time. */
export async function convertLayTextLlm(folder: string, out: string, options: ConvertOptions & { alpha?: number }) {
  const config = await readLlamaConfig(folder, { ownCode: true });
  const tensors = new Map((await readSafetensors(folder)).tensors);
  const rank = tensors.get("model.layers.0.self_attn.q_proj.Plora_A.weight")?.shape[0] ?? 0;
  const lora = takeLora(tensors, config, rank, (options.alpha ?? (await alphaOf(folder, rank))) / rank, folder);
  const projector = {
    weight: await take(tensors, "layout_projector.weight", [config.hidden_size, 4], folder).read(),
    bias: await take(tensors, "layout_projector.bias", [config.hidden_size], folder).read(),
  };
  const [model, adapter] = [join(out, CONVERTED_FILE), join(out, CONVERTED_ADAPTER)];
  await convertTensors(folder, config, tensors, model, options);
  const base = { name: basename(resolve(folder)), fingerprint: await fingerprint(model) };
  const content = { version: 1, base, prompt: "laytextllm", sharedRank: 0, partialRank: rank, projector } as const;
  const type = options.type === "f32" || options.type === "f16" ? options.type : "q8_0";
  await writeAdapter(adapter, { ...content, calibration: [] }, lora, { type, signal: options.signal });
  return { model, adapter };
}
