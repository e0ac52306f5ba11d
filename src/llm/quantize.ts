import { LaytextError } from "../errors.ts";
import { openLibrary } from "./libraries.ts";

/** The ggml types that need no importance matrix: F32, F16, Q4_0 to Q8_0, Q2_K to Q6_K and BF16. Others abort. */
const TYPES = new Set([0, 1, 2, 3, 6, 7, 8, 10, 11, 12, 13, 14, 30]);

function bind() {
  const base = openLibrary("base");
  return {
    blockSize: base.func("int64_t ggml_blck_size(int)") as (type: number) => number,
    rowSize: base.func("size_t ggml_row_size(int, int64_t)") as (type: number, columns: number) => number,
    chunk: base.func("size_t ggml_quantize_chunk(int, const float *, void *, int64_t, int64_t, int64_t, void *)"),
  };
}

let ggml: ReturnType<typeof bind> | undefined;

/** Encodes a row-major matrix as a ggml tensor type, with ggml's own quantiser. */
export function quantize(type: number, values: Float32Array, rows: number, columns: number): Uint8Array {
  if (!TYPES.has(type)) throw new LaytextError("INVALID_ARGUMENT", `Cannot quantise to ggml type ${type}.`);
  if (![rows, columns].every((size) => Number.isInteger(size) && size > 0) || values.length !== rows * columns) {
    throw new LaytextError("INVALID_ARGUMENT", `${values.length} values do not fill ${rows} rows of ${columns}.`);
  }
  ggml ??= bind();
  const block = ggml.blockSize(type);
  if (columns % block !== 0) {
    throw new LaytextError(
      "INVALID_ARGUMENT",
      `ggml type ${type} needs rows in multiples of ${block}, not ${columns}.`,
    );
  }
  const bytes = new Uint8Array(rows * ggml.rowSize(type, columns));
  ggml.chunk(type, values, bytes, 0, rows, columns, null);
  return bytes;
}
