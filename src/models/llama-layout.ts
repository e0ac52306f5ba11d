/** The matrices of one block: the short name in training, the module in transformers and the tensor in llama.cpp. */
export const PROJECTIONS = {
  q: { module: "self_attn.q_proj", tensor: "attn_q" },
  k: { module: "self_attn.k_proj", tensor: "attn_k" },
  v: { module: "self_attn.v_proj", tensor: "attn_v" },
  o: { module: "self_attn.o_proj", tensor: "attn_output" },
  gate: { module: "mlp.gate_proj", tensor: "ffn_gate" },
  up: { module: "mlp.up_proj", tensor: "ffn_up" },
  down: { module: "mlp.down_proj", tensor: "ffn_down" },
} as const;

export type Projection = keyof typeof PROJECTIONS;

export const isRotary = (projection: Projection): boolean => projection === "q" || projection === "k";

/**
 * Reorders whole heads of a query or key matrix. The rotary embedding pairs the two halves of each head in
 * transformers, and neighbouring rows in llama.cpp.
 */
export function interleaveHeads(values: Float32Array, columns: number, headSize: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length / columns; row++) {
    const inHead = row % headSize;
    const source = row - inHead + (inHead >> 1) + (inHead % 2) * (headSize / 2);
    result.set(values.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return result;
}
