import { z } from "zod";
import { LaytextError } from "../errors.js";
import { fingerprint, writeAdapter } from "./adapter.js";
import { unusable, validate } from "./files.js";
import { readGgufHeader } from "./gguf.js";
import { ARCHITECTURES, interleaveHeads, isInterleaved, PROJECTIONS } from "./llama-layout.js";
import { readSafetensors } from "./safetensors.js";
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
export async function exportAdapter(weightsPath, baseGguf, outPath, options) {
    const { tensors, metadata } = await readSafetensors(weightsPath, "adapter");
    const settings = validate(Settings, metadata, "adapter", weightsPath);
    const header = await readGgufHeader(baseGguf);
    const model = dimensions(header, baseGguf);
    const { architecture, width, layers } = model;
    const mismatch = (reason) => new LaytextError("ADAPTER_MISMATCH", `The weights in ${weightsPath} do not fit ${baseGguf}: ${reason}.`);
    const unused = new Set([...tensors.keys()].filter((name) => name.startsWith("layers.")));
    const take = async (name, shape) => {
        const tensor = tensors.get(name);
        if (!tensor)
            throw unusable("adapter", weightsPath, `it lacks the tensor ${name}`);
        if (`${tensor.shape}` !== `${shape}`)
            throw mismatch(`${name} has the shape [${tensor.shape}], not [${shape}]`);
        unused.delete(name);
        return { shape, values: await tensor.read() };
    };
    const rank = settings.shared_rank + settings.partial_rank;
    const lora = await takeLora(take, new Set(unused), header, { ...model, rank });
    if (unused.size > 0)
        throw mismatch(`the model has no place for ${[...unused][0]}`);
    if (settings.pointer_layer >= layers - 1)
        throw mismatch("the pointer must read a block before the last");
    const size = tensors.get("pointer.query")?.shape[0] ?? 0;
    const values = async (name, ...shape) => (await take(name, shape)).values;
    const common = {
        version: 1,
        base: { name: options.baseName, fingerprint: await fingerprint(baseGguf) },
        ...(architecture !== "llama" && { architecture }),
        sharedRank: settings.shared_rank,
        partialRank: settings.partial_rank,
        calibration: [],
    };
    if (options.encoder)
        return writeAdapter(outPath, { ...common, prompt: "layoutllm", encoder: options.encoder }, lora, options);
    const projector = { weight: await values("projector.weight", width, 4), bias: await values("projector.bias", width) };
    const [query, key] = [await values("pointer.query", size, width), await values("pointer.key", size, width)];
    const pointer = { layer: settings.pointer_layer, size, query, key };
    await writeAdapter(outPath, { ...common, prompt: "laytext-1", projector, pointer }, lora, options);
}
export function dimensions({ metadata }, path) {
    const architecture = validate(Family, Object.fromEntries(metadata), "model", path)["general.architecture"];
    const own = Object.keys(Sizes.shape).map((key) => [key, metadata.get(`${architecture}.${key}`)]);
    const sizes = validate(Sizes, Object.fromEntries(own), "model", path);
    const width = sizes.embedding_length;
    const headSize = sizes["attention.key_length"] ?? width / sizes["attention.head_count"];
    return { architecture, width, headSize, layers: sizes.block_count };
}
/** The pair of each matrix in the base that was trained, under llama.cpp's names and in its row order. */
async function takeLora(take, trained, base, { architecture, layers, headSize, rank }) {
    const shapes = new Map(base.tensors.map(({ name, shape }) => [name, shape]));
    const lora = {};
    for (let layer = 0; layer < layers; layer++) {
        for (const key of Object.keys(PROJECTIONS)) {
            const [source, target] = [`layers.${layer}.${key}`, `blk.${layer}.${PROJECTIONS[key].tensor}.weight`];
            const [outputs, inputs] = shapes.get(target) ?? [];
            if (!outputs || !inputs || !trained.has(`${source}.a`))
                continue;
            lora[`${target}.lora_a`] = await take(`${source}.a`, [rank, inputs]);
            const b = await take(`${source}.b`, [outputs, rank]);
            lora[`${target}.lora_b`] = isInterleaved(architecture, key)
                ? { ...b, values: interleaveHeads(b.values, rank, headSize) }
                : b;
        }
    }
    return lora;
}
