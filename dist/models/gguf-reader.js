import { unusable, withFile } from "./files.js";
import { DEFAULT_ALIGNMENT, MAGIC, paddingAfter, tensorBytes, VALUE } from "./gguf-format.js";
/** Holds a vocabulary of 50,000 tokens in one read. */
const FIRST_READ = 4 << 20;
/** The largest vocabularies take about 15 MB. */
const LARGEST_HEADER = 64 << 20;
/** The largest models have a few thousand tensors and a hundred keys. */
const MOST_ENTRIES = 65_536;
/** Reads the metadata and the list of tensors, and checks that the file holds every tensor whole. */
export function readGgufHeader(path, role = "model") {
    return withGguf(path, role, async (header) => header);
}
/** Lends `use` the header and the open file that it describes. */
export function withGguf(path, role, use) {
    return withFile(role, path, async (file) => {
        const header = await readHeader(file);
        const needed = header.tensors.reduce((end, { offset, size }) => Math.max(end, offset + size), 0);
        if (needed > file.size)
            throw unusable(role, path, `it is cut short, at ${file.size} of ${needed} bytes`);
        return use(header, file);
    });
}
async function readHeader(file) {
    for (let length = FIRST_READ; length <= LARGEST_HEADER; length *= 4) {
        const bytes = await file.read(0, Math.min(length, file.size));
        if (bytes.toString("latin1", 0, MAGIC.length) !== MAGIC)
            throw new Error("it is not a GGUF file");
        try {
            return parseHeader(new Cursor(bytes));
        }
        catch (error) {
            if (!(error instanceof EndOfBytes))
                throw error;
            if (length >= file.size)
                break;
        }
    }
    throw new Error("its header is cut short or damaged");
}
function parseHeader(cursor) {
    cursor.skip(MAGIC.length);
    const version = cursor.u32();
    if (version !== 2 && version !== 3)
        throw new Error(`it has GGUF version ${version}, not 2 or 3`);
    const [tensorCount, keyCount] = [cursor.u64(), cursor.u64()];
    check(tensorCount <= MOST_ENTRIES && keyCount <= MOST_ENTRIES);
    const metadata = new Map(Array.from({ length: keyCount }, () => [cursor.text(), parseValue(cursor)]));
    const tensors = Array.from({ length: tensorCount }, () => parseTensor(cursor));
    const alignment = metadata.get("general.alignment") ?? DEFAULT_ALIGNMENT;
    check(typeof alignment === "number" && Number.isInteger(Math.log2(alignment)));
    check(metadata.size === keyCount && new Set(tensors.map(({ name }) => name)).size === tensorCount);
    check(tensors.every(({ offset }) => offset % alignment === 0));
    const start = cursor.position + paddingAfter(cursor.position, alignment);
    return { metadata, tensors: tensors.map((tensor) => ({ ...tensor, offset: start + tensor.offset })) };
}
function parseTensor(cursor) {
    const [name, dimensions] = [cursor.text(), cursor.u32()];
    check(dimensions <= 4);
    const shape = Array.from({ length: dimensions }, () => cursor.u64()).reverse();
    const [type, offset] = [cursor.u32(), cursor.u64()];
    return { name, shape, type, offset, size: tensorBytes(type, shape) ?? 0 };
}
const SCALARS = {
    [VALUE.u8]: [1, (bytes) => bytes.readUInt8()],
    [VALUE.i8]: [1, (bytes) => bytes.readInt8()],
    [VALUE.u16]: [2, (bytes) => bytes.readUInt16LE()],
    [VALUE.i16]: [2, (bytes) => bytes.readInt16LE()],
    [VALUE.u32]: [4, (bytes) => bytes.readUInt32LE()],
    [VALUE.i32]: [4, (bytes) => bytes.readInt32LE()],
    [VALUE.f32]: [4, (bytes) => bytes.readFloatLE()],
    [VALUE.bool]: [1, (bytes) => bytes[0] !== 0],
    [VALUE.u64]: [8, (bytes) => Number(bytes.readBigUInt64LE())],
    [VALUE.i64]: [8, (bytes) => Number(bytes.readBigInt64LE())],
    [VALUE.f64]: [8, (bytes) => bytes.readDoubleLE()],
};
function scalar(type) {
    check(type in SCALARS);
    return SCALARS[type];
}
function parseValue(cursor) {
    const type = cursor.u32();
    if (type === VALUE.string)
        return cursor.text();
    if (type === VALUE.array)
        return parseArray(cursor);
    const [size, read] = scalar(type);
    return read(cursor.take(size));
}
function parseArray(cursor) {
    const [type, length] = [cursor.u32(), cursor.u64()];
    if (type === VALUE.f32)
        return new Float32Array(new Uint8Array(cursor.take(4 * length)).buffer);
    if (type === VALUE.string)
        for (let i = 0; i < length; i++)
            cursor.skip(cursor.u64());
    else
        cursor.skip(scalar(type)[0] * length);
    return { length };
}
function check(sound) {
    if (!sound)
        throw new Error("its header is damaged");
}
class EndOfBytes extends Error {
}
class Cursor {
    position = 0;
    bytes;
    constructor(bytes) {
        this.bytes = bytes;
    }
    /** Moves on by `length` and returns where it was. */
    skip(length) {
        if (length > this.bytes.length - this.position)
            throw new EndOfBytes();
        this.position += length;
        return this.position - length;
    }
    take(length) {
        return this.bytes.subarray(this.skip(length), this.position);
    }
    u32() {
        return this.bytes.readUInt32LE(this.skip(4));
    }
    u64() {
        return this.u32() + this.u32() * 2 ** 32;
    }
    text() {
        return this.take(this.u64()).toString();
    }
}
