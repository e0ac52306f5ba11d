import { createHash } from "node:crypto";
import { z } from "zod";
import { LaytextError } from "../errors.js";
import { allFinite, bytesOf, unusable, validate } from "./files.js";
import { fingerprint } from "./fingerprint.js";
import { withGguf, writeGguf } from "./gguf.js";
import { storableType, TENSOR_TYPES } from "./gguf-format.js";
import { ARCHITECTURES } from "./llama-layout.js";
import { fromHalves } from "./safetensors.js";
export { fingerprint };
const PROMPTS = ["laytext-1", "laytextllm", "layoutllm"];
const ADAPTER_TYPES = ["f32", "f16", "q8_0"];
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
    .refine(({ prompt, encoder, projector, pointer }) => !encoder === !!projector && !!encoder === (prompt === "layoutllm") && !!pointer === (prompt === "laytext-1"), "its parts do not fit its prompt format")
    .refine(({ projector, pointer }) => {
    const width = projector?.bias.length ?? 0;
    const fits = !pointer || (pointer.query.length === pointer.size * width && pointer.key.length === pointer.query.length);
    return fits && (projector?.weight.length ?? 0) === 4 * width;
}, "the projector and the pointer differ in width");
/** Reads an adapter and verifies its checksum. Throws ADAPTER_NOT_FOUND or ADAPTER_INVALID. */
export async function readAdapter(path) {
    return { path, ...(await readWhole(path)).content };
}
/** An adapter's LoRA tensors as 32-bit floats. */
export async function readLora(path) {
    const { tensors } = await readWhole(path);
    return Object.fromEntries(tensors.map((tensor) => [tensor.name, { shape: tensor.shape, values: decode(tensor) }]));
}
function decode({ type, data }) {
    const { buffer } = new Uint8Array(data);
    if (type !== "q8_0")
        return type === "f16" ? fromHalves(buffer) : new Float32Array(buffer);
    // A block is a 16-bit scale and 32 signed bytes.
    const [halves, bytes] = [fromHalves(buffer), new Int8Array(buffer)];
    const value = (_, i) => halves[17 * (i >> 5)] * bytes[34 * (i >> 5) + 2 + (i & 31)];
    return new Float32Array((bytes.length / 34) * 32).map(value);
}
/** Writes an adapter, f16 by default. Under q8_0, a matrix whose rows are not whole blocks of 32 stays f16. */
export async function writeAdapter(path, adapter, lora, { type: wanted = "f16", signal } = {}) {
    const { quantize } = await import("../llm/quantize.js");
    const tensors = [];
    for (const [name, tensor] of Object.entries(lora)) {
        signal?.throwIfAborted();
        const [shape, values] = [tensor.shape, "read" in tensor ? await tensor.read() : tensor.values];
        if (!allFinite(values))
            throw unusable("adapter", path, `${name} holds a value that is not a finite number`);
        const type = storableType(wanted, shape);
        tensors.push({ name, shape, type, data: quantize(TENSOR_TYPES[type], values, shape[0], shape[1]) });
    }
    await writeWhole(path, adapter, tensors);
}
/** Changes an adapter's metadata, such as its calibration, in place or into `outPath`. Tensors keep their bytes. */
export async function updateAdapter(path, changes, outPath = path) {
    const { content, tensors } = await readWhole(path);
    await writeWhole(outPath, { ...content, ...changes }, tensors);
}
/** Throws ADAPTER_MISMATCH unless the model at `ggufPath` comes from the weights that `adapter` was trained on. */
export async function checkBase(adapter, ggufPath) {
    if ((await fingerprint(ggufPath)) === adapter.base.fingerprint)
        return;
    throw new LaytextError("ADAPTER_MISMATCH", `The adapter ${adapter.path} was trained on ${adapter.base.name}, and ${ggufPath} holds other weights. ` +
        "Use that base, in any quantisation, or use this model without an adapter.");
}
function readWhole(path) {
    return withGguf(path, "adapter", async ({ metadata, tensors: infos }, file) => {
        checkVersion(metadata.get("laytext.version"), path);
        const damaged = () => unusable("adapter", path, "it is damaged, as its checksum shows");
        if (infos.reduce((sum, { size }) => sum + size, 0) > file.size)
            throw damaged();
        const tensors = [];
        for (const { name, shape, type: number, offset, size } of infos) {
            const type = ADAPTER_TYPES.find((known) => TENSOR_TYPES[known] === number);
            if (!type)
                throw damaged();
            tensors.push({ name, shape, type, data: await file.read(offset, size) });
        }
        if (checksum(metadata, tensors) !== metadata.get(CHECKSUM))
            throw damaged();
        return { content: checkContent(fromMetadata(metadata), tensors, path), tensors };
    });
}
async function writeWhole(path, content, tensors) {
    const metadata = toMetadata(checkContent(content, tensors, path));
    await writeGguf(path, { ...metadata, [CHECKSUM]: checksum(Object.entries(metadata), tensors) }, tensors);
}
function checkVersion(version, path) {
    if (typeof version !== "number")
        throw unusable("adapter", path, "it is a GGUF file, but not a laytext adapter");
    if (version > VERSION)
        throw unusable("adapter", path, `its format, version ${version}, needs a newer laytext`);
}
function checkContent(value, tensors, path) {
    const content = validate(Content, value, "adapter", path);
    const rank = content.sharedRank + content.partialRank;
    const shapes = new Map(tensors.map(({ name, shape }) => [name, shape]));
    for (const { name, shape } of tensors) {
        const stem = name.replace(/\.lora_[ab]$/, "");
        if (shape.length !== 2 ||
            shapes.get(`${stem}.lora_a`)?.[0] !== rank ||
            shapes.get(`${stem}.lora_b`)?.[1] !== rank) {
            throw unusable("adapter", path, `${name} is not one of a LoRA pair of rank ${rank}`);
        }
    }
    return content;
}
function toMetadata(content) {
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
function fromMetadata(metadata) {
    const get = (key) => metadata.get(`laytext.${key}`);
    const group = (name, keys) => metadata.has(`laytext.${name}.${keys[0]}`)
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
function checksum(metadata, tensors) {
    const hash = createHash("sha256");
    for (const [key, value] of metadata) {
        if (key === CHECKSUM || value === undefined)
            continue;
        if (value instanceof Float32Array)
            hash.update(JSON.stringify([key, value.length])).update(bytesOf(value));
        else
            hash.update(JSON.stringify([key, value.float ?? value]));
    }
    for (const { name, shape, type, data } of tensors)
        hash.update(JSON.stringify([name, shape, type])).update(data);
    return hash.digest("hex");
}
