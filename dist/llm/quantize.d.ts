/** Encodes a row-major matrix as a ggml tensor type, with ggml's own quantiser. */
export declare function quantize(type: number, values: Float32Array, rows: number, columns: number): Uint8Array;
