import { elementCount } from "./files.ts";

export const MAGIC = "GGUF";
export const DEFAULT_ALIGNMENT = 32;

/** The tensor types that laytext writes, with ggml's number for each. */
export const TENSOR_TYPES = { f32: 0, f16: 1, q4_0: 2, q8_0: 8 } as const;
export type TensorType = keyof typeof TENSOR_TYPES;

/** GGUF's numbers for the types of metadata. */
// biome-ignore format: a table
export const VALUE = {
  u8: 0, i8: 1, u16: 2, i16: 3, u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9, u64: 10, i64: 11, f64: 12,
} as const;

/** Values and bytes in one block, by ggml's type number. */
// biome-ignore format: a table
const BLOCKS: Readonly<Record<number, readonly [values: number, bytes: number]>> = {
  0: [1, 4], 1: [1, 2], 2: [32, 18], 3: [32, 20], 6: [32, 22], 7: [32, 24], 8: [32, 34],
  10: [256, 84], 11: [256, 110], 12: [256, 144], 13: [256, 176], 14: [256, 210], 16: [256, 66], 17: [256, 74],
  18: [256, 98], 19: [256, 50], 20: [32, 18], 21: [256, 110], 22: [256, 82], 23: [256, 136], 29: [256, 56],
  30: [1, 2], 34: [256, 54], 35: [256, 66], 39: [32, 17],
};

/** The size of a tensor's data, or undefined for a type that only llama.cpp knows. */
export function tensorBytes(type: number, shape: readonly number[]): number | undefined {
  const block = BLOCKS[type];
  return block && Math.ceil(elementCount(shape) / block[0]) * block[1];
}

/** Quantised rows are whole blocks. A tensor whose rows are not is stored as f16, as llama.cpp's own tools do. */
export function storableType(type: TensorType, shape: readonly number[]): TensorType {
  return shape.at(-1)! % BLOCKS[TENSOR_TYPES[type]]![0] === 0 ? type : "f16";
}

export const paddingAfter = (length: number, alignment = DEFAULT_ALIGNMENT): number =>
  (alignment - (length % alignment)) % alignment;
