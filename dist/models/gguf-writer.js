import { bytesOf, writeAtomically } from "./files.js";
import { MAGIC, paddingAfter, TENSOR_TYPES, tensorBytes, VALUE } from "./gguf-format.js";
/** Writes a GGUF file of version 3, one tensor at a time, and renames it into place. Undefined keys are left out. */
export async function writeGguf(path, metadata, tensors) {
    await writeAtomically(path, fileParts(metadata, tensors));
}
async function* fileParts(metadata, tensors) {
    const header = encodeHeader(metadata, tensors);
    yield header;
    yield Buffer.alloc(paddingAfter(header.length));
    for (const tensor of tensors) {
        let written = 0;
        for await (const part of ArrayBuffer.isView(tensor.data) ? [bytesOf(tensor.data)] : tensor.data) {
            written += part.length;
            yield part;
        }
        if (written !== sizeOf(tensor))
            throw new RangeError(`${tensor.name} has ${written} of ${sizeOf(tensor)} bytes`);
        yield Buffer.alloc(paddingAfter(written));
    }
}
const sizeOf = ({ type, shape }) => tensorBytes(TENSOR_TYPES[type], shape);
function encodeHeader(metadata, tensors) {
    const entries = Object.entries(metadata).filter(([, value]) => value !== undefined);
    const parts = [Buffer.from(MAGIC), u32(3), u64(tensors.length), u64(entries.length)];
    for (const [key, value] of entries)
        parts.push(text(key), ...encodeValue(value));
    let offset = 0;
    for (const tensor of tensors) {
        const { name, shape, type } = tensor;
        parts.push(text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(TENSOR_TYPES[type]), u64(offset));
        offset += sizeOf(tensor) + paddingAfter(sizeOf(tensor));
    }
    return Buffer.concat(parts);
}
function encodeValue(value) {
    if (typeof value === "string")
        return [u32(VALUE.string), text(value)];
    if (typeof value === "boolean")
        return [u32(VALUE.bool), Uint8Array.of(Number(value))];
    if (typeof value === "number")
        return [u32(VALUE.u32), u32(value)];
    if ("float" in value)
        return [u32(VALUE.f32), bytesOf(Float32Array.of(value.float))];
    const list = (type, items) => [u32(VALUE.array), u32(type), u64(value.length), items];
    if (value instanceof Int32Array)
        return list(VALUE.i32, bytesOf(value));
    if (value instanceof Float32Array)
        return list(VALUE.f32, bytesOf(value));
    return list(VALUE.string, Buffer.concat(value.map(text)));
}
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
function text(value) {
    const bytes = Buffer.allocUnsafe(8 + Buffer.byteLength(value));
    bytes.writeBigUInt64LE(BigInt(bytes.length - 8));
    bytes.write(value, 8);
    return bytes;
}
