export declare const MAGIC = "GGUF";
export declare const DEFAULT_ALIGNMENT = 32;
/** The tensor types that laytext writes, with ggml's number for each. */
export declare const TENSOR_TYPES: {
    readonly f32: 0;
    readonly f16: 1;
    readonly q4_0: 2;
    readonly q8_0: 8;
};
export type TensorType = keyof typeof TENSOR_TYPES;
/** GGUF's numbers for the types of metadata. */
export declare const VALUE: {
    readonly u8: 0;
    readonly i8: 1;
    readonly u16: 2;
    readonly i16: 3;
    readonly u32: 4;
    readonly i32: 5;
    readonly f32: 6;
    readonly bool: 7;
    readonly string: 8;
    readonly array: 9;
    readonly u64: 10;
    readonly i64: 11;
    readonly f64: 12;
};
/** The size of a tensor's data, or undefined for a type that only llama.cpp knows. */
export declare function tensorBytes(type: number, shape: readonly number[]): number | undefined;
/** Quantised rows are whole blocks. A tensor whose rows are not is stored as f16, as llama.cpp's own tools do. */
export declare function storableType(type: TensorType, shape: readonly number[]): TensorType;
export declare const paddingAfter: (length: number, alignment?: number) => number;
