import { stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { bytesOf, elementCount, exists, readModelJson, unusable, validate, withFile, writeAtomically, } from "./files.js";
/** The format's own bound. */
const LARGEST_HEADER = 100_000_000;
const NUMBER_TYPES = {
    F32: { size: 4, decode: (bytes) => new Float32Array(bytes) },
    F16: { size: 2, decode: fromHalves },
    BF16: { size: 2, decode: fromBrainFloats },
};
const Count = z.int().nonnegative();
const Entry = z
    .object({ dtype: z.enum(["F32", "F16", "BF16"]), shape: z.array(Count), data_offsets: z.tuple([Count, Count]) })
    .refine(({ dtype, shape, data_offsets: [from, to] }) => to - from === elementCount(shape) * NUMBER_TYPES[dtype].size, "its size does not match its shape");
const Metadata = z.record(z.string(), z.string()).nullish();
const ShardIndex = z.object({
    weight_map: z.record(z.string(), z.string().regex(/^[^/\\]+$/, "a shard must lie beside the index")),
});
/** Lists the tensors of one file, or of a checkpoint folder with one file or several shards. */
export async function readSafetensors(path, role = "model") {
    const parts = [];
    for (const file of await listFiles(path))
        parts.push(await readOneFile(file, role));
    return {
        tensors: new Map(parts.flatMap((part) => [...part.tensors])),
        metadata: Object.fromEntries(parts.flatMap((part) => Object.entries(part.metadata))),
    };
}
async function listFiles(path) {
    if (!(await stat(path).catch(() => undefined))?.isDirectory())
        return [path];
    const [single, index] = [join(path, "model.safetensors"), join(path, "model.safetensors.index.json")];
    if ((await exists(single)) || !(await exists(index)))
        return [single];
    const shards = Object.values((await readModelJson(index, ShardIndex)).weight_map);
    return [...new Set(shards)].map((name) => join(path, name));
}
function readOneFile(path, role) {
    return withFile(role, path, async (file) => {
        const length = Number((await file.read(0, 8)).readBigUInt64LE());
        if (length > LARGEST_HEADER)
            throw unusable(role, path, "it is not a safetensors file");
        const { __metadata__, ...index } = JSON.parse((await file.read(8, length)).toString());
        const tensors = new Map();
        // Older checkpoints keep counters and ranges, which are no weights.
        const weights = Object.fromEntries(Object.entries(index).filter(([, one]) => one?.dtype !== "I64"));
        for (const [name, entry] of Object.entries(validate(z.record(z.string(), Entry), weights, role, path))) {
            if (8 + length + entry.data_offsets[1] > file.size)
                throw unusable(role, path, "it is cut short");
            const { size, decode } = NUMBER_TYPES[entry.dtype];
            const start = 8 + length + entry.data_offsets[0];
            const read = (first = 0, count = elementCount(entry.shape) - first) => withFile(role, path, async (data) => decode((await data.read(start + first * size, count * size)).buffer));
            tensors.set(name, { shape: entry.shape, read });
        }
        return { tensors, metadata: validate(Metadata, __metadata__, role, path) ?? {} };
    });
}
function fromBrainFloats(bytes) {
    const halves = new Uint16Array(bytes);
    const bits = new Uint32Array(halves.length);
    for (let i = 0; i < halves.length; i++)
        bits[i] = halves[i] << 16;
    return new Float32Array(bits.buffer);
}
export function fromHalves(bytes) {
    return new Float32Array(new Float16Array(bytes));
}
/** Writes f32 tensors to one file and renames it into place. */
export async function writeSafetensors(path, tensors, metadata) {
    let end = 0;
    const index = Object.entries(tensors).map(([name, { shape, values }]) => {
        if (values.length !== elementCount(shape))
            throw new RangeError(`${name} does not have the shape [${shape}]`);
        end += values.byteLength;
        return [name, { dtype: "F32", shape, data_offsets: [end - values.byteLength, end] }];
    });
    const json = JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(index) });
    const header = Buffer.from(json + " ".repeat(-Buffer.byteLength(json) & 7));
    const data = Object.values(tensors).map(({ values }) => bytesOf(values));
    await writeAtomically(path, [bytesOf(BigUint64Array.of(BigInt(header.length))), header, ...data]);
}
