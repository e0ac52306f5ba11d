import { bytesOf, writeAtomically } from "./files.ts";
import { MAGIC, paddingAfter, TENSOR_TYPES, type TensorType, tensorBytes, VALUE } from "./gguf-format.ts";

/** A plain number is a uint32, and `{ float }` a float32: llama.cpp insists on each key's type. */
export type GgufValue =
  string | boolean | number | Readonly<{ float: number }> | readonly string[] | Int32Array | Float32Array;

export type GgufMetadata = Readonly<Record<string, GgufValue | undefined>>;

export type GgufTensor = Readonly<{
  name: string;
  /** Outermost first, as in PyTorch: [rows, columns]. */
  shape: readonly number[];
  type: TensorType;
  /** Already encoded as `type`. An iterable is consumed only when the tensor's turn comes. */
  data: ArrayBufferView | AsyncIterable<Uint8Array>;
}>;

/** Writes a GGUF file of version 3, one tensor at a time, and renames it into place. Undefined keys are left out. */
export async function writeGguf(path: string, metadata: GgufMetadata, tensors: readonly GgufTensor[]): Promise<void> {
  await writeAtomically(path, fileParts(metadata, tensors));
}

async function* fileParts(metadata: GgufMetadata, tensors: readonly GgufTensor[]): AsyncGenerator<Uint8Array> {
  const header = encodeHeader(metadata, tensors);
  yield header;
  yield Buffer.alloc(paddingAfter(header.length));
  for (const tensor of tensors) {
    let written = 0;
    for await (const part of ArrayBuffer.isView(tensor.data) ? [bytesOf(tensor.data)] : tensor.data) {
      written += part.length;
      yield part;
    }
    if (written !== sizeOf(tensor)) throw new RangeError(`${tensor.name} has ${written} of ${sizeOf(tensor)} bytes`);
    yield Buffer.alloc(paddingAfter(written));
  }
}

const sizeOf = ({ type, shape }: GgufTensor): number => tensorBytes(TENSOR_TYPES[type], shape)!;

function encodeHeader(metadata: GgufMetadata, tensors: readonly GgufTensor[]): Buffer {
  const entries = Object.entries(metadata).filter(([, value]) => value !== undefined);
  const parts: Uint8Array[] = [Buffer.from(MAGIC), u32(3), u64(tensors.length), u64(entries.length)];
  for (const [key, value] of entries) parts.push(text(key), ...encodeValue(value!));
  let offset = 0;
  for (const tensor of tensors) {
    const { name, shape, type } = tensor;
    parts.push(text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(TENSOR_TYPES[type]), u64(offset));
    offset += sizeOf(tensor) + paddingAfter(sizeOf(tensor));
  }
  return Buffer.concat(parts);
}

function encodeValue(value: GgufValue): Uint8Array[] {
  if (typeof value === "string") return [u32(VALUE.string), text(value)];
  if (typeof value === "boolean") return [u32(VALUE.bool), Uint8Array.of(Number(value))];
  if (typeof value === "number") return [u32(VALUE.u32), u32(value)];
  if ("float" in value) return [u32(VALUE.f32), bytesOf(Float32Array.of(value.float))];
  const list = (type: number, items: Uint8Array) => [u32(VALUE.array), u32(type), u64(value.length), items];
  if (value instanceof Int32Array) return list(VALUE.i32, bytesOf(value));
  if (value instanceof Float32Array) return list(VALUE.f32, bytesOf(value));
  return list(VALUE.string, Buffer.concat(value.map(text)));
}

const u32 = (value: number): Uint8Array => bytesOf(Uint32Array.of(value));
const u64 = (value: number): Uint8Array => bytesOf(BigUint64Array.of(BigInt(value)));

function text(value: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(8 + Buffer.byteLength(value));
  bytes.writeBigUInt64LE(BigInt(bytes.length - 8));
  bytes.write(value, 8);
  return bytes;
}
