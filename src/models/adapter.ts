import { createHash } from "node:crypto";
import { z } from "zod";
import { LaytextError } from "../errors.ts";
import type { Projector } from "../projector/projector.ts";
import { allFinite, bytesOf, unusable, validate } from "./files.ts";
import { fingerprint } from "./fingerprint.ts";
import { type GgufHeader, type GgufMetadata, type GgufTensor, withGguf, writeGguf } from "./gguf.ts";
import { storableType, TENSOR_TYPES } from "./gguf-format.ts";
import { ARCHITECTURES, type Architecture } from "./llama-layout.ts";
import { type FloatTensor, fromHalves, type StoredTensor } from "./safetensors.ts";

export { fingerprint };

const PROMPTS = ["laytext-1", "laytextllm", "layoutllm"] as const;

/** Reads the output of block `layer`. `query` and `key` have the shape [size, width]. */
export type PointerWeights = Readonly<{ layer: number; size: number; query: Float32Array; key: Float32Array }>;

/** Everything in an adapter but its LoRA tensors, which llama.cpp reads from `path` itself. */
export type Adapter = Readonly<{
  path: string;
  version: 1;
  base: Readonly<{ name: string; fingerprint: string }>;
  /** The base's, unless it is Llama. llama.cpp takes only a LoRA that names it. */
  architecture?: Exclude<Architecture, "llama">;
  /** Ours, the LayTextLLM authors', or LayoutLLM's, in which an encoder's rows stand for the document. */
  prompt: (typeof PROMPTS)[number];
  /** With "layoutllm", the id of the encoder that lies beside the adapter and holds its projectors. */
  encoder?: string;
  /** The first `sharedRank` ranks apply at every position, the other `partialRank` at box positions only. */
  sharedRank: number;
  partialRank: number;
  projector?: Projector;
  pointer?: PointerWeights;
  /** The weights of a logistic model, stored as f32. May be empty. */
  calibration: readonly number[];
}>;

export type AdapterContent = Omit<Adapter, "path">;

/** By llama.cpp's names: `blk.0.attn_q.weight.lora_a` of shape [rank, in], and `….lora_b` of shape [out, rank]. */
export type LoraTensors = Readonly<Record<string, FloatTensor>>;

/** The same, where a tensor may be read only when its turn comes. */
export type LoraSource = Readonly<Record<string, FloatTensor | StoredTensor>>;

const ADAPTER_TYPES = ["f32", "f16", "q8_0"] as const;
export type AdapterType = (typeof ADAPTER_TYPES)[number];

type EncodedTensor = GgufTensor & Readonly<{ data: Uint8Array }>;

const VERSION = 1;
const CHECKSUM = "laytext.checksum";

const Count = z.int().nonnegative();
const Floats = z.instanceof(Float32Array).refine(allFinite, "a value is not a finite number");
const Content = z
  .object({
    version: z.literal(VERSION),
    base: z.object({ name: z.string(), fingerprint: z.string() }),
    architecture: z.enum(ARCHITECTURES).exclude(["llama"]).optional(),
    prompt: z.enum(PROMPTS),
    encoder: z.string().optional(),
    sharedRank: Count,
    partialRank: Count,
    projector: z.object({ weight: Floats, bias: Floats }).optional(),
    pointer: z.object({ layer: Count, size: Count, query: Floats, key: Floats }).optional(),
    calibration: z.array(z.float32()),
  })
  .refine(
    ({ prompt, encoder, projector, pointer }) =>
      !encoder === !!projector && !!encoder === (prompt === "layoutllm") && !!pointer === (prompt === "laytext-1"),
    "its parts do not fit its prompt format",
  )
  .refine(({ projector, pointer }) => {
    const width = projector?.bias.length ?? 0;
    const fits =
      !pointer || (pointer.query.length === pointer.size * width && pointer.key.length === pointer.query.length);
    return fits && (projector?.weight.length ?? 0) === 4 * width;
  }, "the projector and the pointer differ in width");

/** Reads an adapter and verifies its checksum. Throws ADAPTER_NOT_FOUND or ADAPTER_INVALID. */
export async function readAdapter(path: string): Promise<Adapter> {
  return { path, ...(await readWhole(path)).content };
}

/** An adapter's LoRA tensors as 32-bit floats. */
export async function readLora(path: string): Promise<LoraTensors> {
  const { tensors } = await readWhole(path);
  return Object.fromEntries(tensors.map((tensor) => [tensor.name, { shape: tensor.shape, values: decode(tensor) }]));
}

function decode({ type, data }: EncodedTensor): Float32Array {
  const { buffer } = new Uint8Array(data);
  if (type !== "q8_0") return type === "f16" ? fromHalves(buffer) : new Float32Array(buffer);
  // A block is a 16-bit scale and 32 signed bytes.
  const [halves, bytes] = [fromHalves(buffer), new Int8Array(buffer)];
  const value = (_: number, i: number) => halves[17 * (i >> 5)]! * bytes[34 * (i >> 5) + 2 + (i & 31)]!;
  return new Float32Array((bytes.length / 34) * 32).map(value);
}

/** Writes an adapter, f16 by default. Under q8_0, a matrix whose rows are not whole blocks of 32 stays f16. */
export async function writeAdapter(
  path: string,
  adapter: AdapterContent,
  lora: LoraSource,
  { type: wanted = "f16", signal }: Readonly<{ type?: AdapterType; signal?: AbortSignal }> = {},
): Promise<void> {
  const { quantize } = await import("../llm/quantize.ts");
  const tensors: EncodedTensor[] = [];
  for (const [name, tensor] of Object.entries(lora)) {
    signal?.throwIfAborted();
    const [shape, values] = [tensor.shape, "read" in tensor ? await tensor.read() : tensor.values];
    if (!allFinite(values)) throw unusable("adapter", path, `${name} holds a value that is not a finite number`);
    const type = storableType(wanted, shape);
    tensors.push({ name, shape, type, data: quantize(TENSOR_TYPES[type], values, shape[0]!, shape[1]!) });
  }
  await writeWhole(path, adapter, tensors);
}

/** Changes an adapter's metadata, such as its calibration, in place or into `outPath`. Tensors keep their bytes. */
export async function updateAdapter(path: string, changes: Partial<AdapterContent>, outPath = path): Promise<void> {
  const { content, tensors } = await readWhole(path);
  await writeWhole(outPath, { ...content, ...changes }, tensors);
}

/** Throws ADAPTER_MISMATCH unless the model at `ggufPath` comes from the weights that `adapter` was trained on. */
export async function checkBase(adapter: Adapter, ggufPath: string): Promise<void> {
  if ((await fingerprint(ggufPath)) === adapter.base.fingerprint) return;
  throw new LaytextError(
    "ADAPTER_MISMATCH",
    `The adapter ${adapter.path} was trained on ${adapter.base.name}, and ${ggufPath} holds other weights. ` +
      "Use that base, in any quantisation, or use this model without an adapter.",
  );
}

function readWhole(path: string) {
  return withGguf(path, "adapter", async ({ metadata, tensors: infos }, file) => {
    checkVersion(metadata.get("laytext.version"), path);
    const damaged = () => unusable("adapter", path, "it is damaged, as its checksum shows");
    if (infos.reduce((sum, { size }) => sum + size, 0) > file.size) throw damaged();
    const tensors: EncodedTensor[] = [];
    for (const { name, shape, type: number, offset, size } of infos) {
      const type = ADAPTER_TYPES.find((known) => TENSOR_TYPES[known] === number);
      if (!type) throw damaged();
      tensors.push({ name, shape, type, data: await file.read(offset, size) });
    }
    if (checksum(metadata, tensors) !== metadata.get(CHECKSUM)) throw damaged();
    return { content: checkContent(fromMetadata(metadata), tensors, path), tensors };
  });
}

async function writeWhole(path: string, content: AdapterContent, tensors: readonly EncodedTensor[]): Promise<void> {
  const metadata = toMetadata(checkContent(content, tensors, path));
  await writeGguf(path, { ...metadata, [CHECKSUM]: checksum(Object.entries(metadata), tensors) }, tensors);
}

function checkVersion(version: unknown, path: string): void {
  if (typeof version !== "number") throw unusable("adapter", path, "it is a GGUF file, but not a laytext adapter");
  if (version > VERSION) throw unusable("adapter", path, `its format, version ${version}, needs a newer laytext`);
}

function checkContent(value: unknown, tensors: readonly EncodedTensor[], path: string): AdapterContent {
  const content = validate(Content, value, "adapter", path);
  const rank = content.sharedRank + content.partialRank;
  const shapes = new Map(tensors.map(({ name, shape }) => [name, shape]));
  for (const { name, shape } of tensors) {
    const stem = name.replace(/\.lora_[ab]$/, "");
    if (
      shape.length !== 2 ||
      shapes.get(`${stem}.lora_a`)?.[0] !== rank ||
      shapes.get(`${stem}.lora_b`)?.[1] !== rank
    ) {
      throw unusable("adapter", path, `${name} is not one of a LoRA pair of rank ${rank}`);
    }
  }
  return content;
}

function toMetadata(content: AdapterContent): GgufMetadata {
  const { base, projector, pointer } = content;
  return {
    "general.architecture": content.architecture ?? "llama",
    "general.type": "adapter",
    "adapter.type": "lora",
    // llama.cpp scales by alpha / rank.
    "adapter.lora.alpha": { float: content.sharedRank + content.partialRank },
    "laytext.version": content.version,
    "laytext.base.name": base.name,
    "laytext.base.fingerprint": base.fingerprint,
    "laytext.prompt": content.prompt,
    "laytext.encoder": content.encoder,
    "laytext.shared_rank": content.sharedRank,
    "laytext.partial_rank": content.partialRank,
    "laytext.projector.weight": projector?.weight,
    "laytext.projector.bias": projector?.bias,
    "laytext.pointer.layer": pointer?.layer,
    "laytext.pointer.size": pointer?.size,
    "laytext.pointer.query": pointer?.query,
    "laytext.pointer.key": pointer?.key,
    "laytext.calibration": content.calibration.length > 0 ? Float32Array.from(content.calibration) : undefined,
  };
}

function fromMetadata(metadata: GgufHeader["metadata"]): unknown {
  const get = (key: string) => metadata.get(`laytext.${key}`);
  const group = (name: string, keys: string[]) =>
    metadata.has(`laytext.${name}.${keys[0]}`)
      ? Object.fromEntries(keys.map((key) => [key, get(`${name}.${key}`)]))
      : undefined;
  const calibration = get("calibration") ?? [];
  const architecture = metadata.get("general.architecture");
  return {
    ...(architecture !== "llama" && { architecture }),
    version: get("version"),
    base: group("base", ["name", "fingerprint"]),
    prompt: get("prompt"),
    ...(metadata.has("laytext.encoder") && { encoder: get("encoder") }),
    sharedRank: get("shared_rank"),
    partialRank: get("partial_rank"),
    projector: group("projector", ["weight", "bias"]),
    pointer: group("pointer", ["layer", "size", "query", "key"]),
    calibration: calibration instanceof Float32Array ? [...calibration] : calibration,
  };
}

/** SHA-256 over every other key and every tensor, alike for the values that are written and those read back. */
function checksum(metadata: Iterable<readonly [string, unknown]>, tensors: readonly EncodedTensor[]): string {
  const hash = createHash("sha256");
  for (const [key, value] of metadata) {
    if (key === CHECKSUM || value === undefined) continue;
    if (value instanceof Float32Array) hash.update(JSON.stringify([key, value.length])).update(bytesOf(value));
    else hash.update(JSON.stringify([key, (value as { float?: number }).float ?? value]));
  }
  for (const { name, shape, type, data } of tensors) hash.update(JSON.stringify([name, shape, type])).update(data);
  return hash.digest("hex");
}
