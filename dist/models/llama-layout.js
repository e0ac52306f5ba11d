/** The matrices of one block: the short name in training, the module in transformers and the tensor in llama.cpp. */
export const PROJECTIONS = {
    q: { module: "self_attn.q_proj", tensor: "attn_q" },
    k: { module: "self_attn.k_proj", tensor: "attn_k" },
    v: { module: "self_attn.v_proj", tensor: "attn_v" },
    o: { module: "self_attn.o_proj", tensor: "attn_output" },
    gate: { module: "mlp.gate_proj", tensor: "ffn_gate" },
    up: { module: "mlp.up_proj", tensor: "ffn_up" },
    down: { module: "mlp.down_proj", tensor: "ffn_down" },
};
/** The families that share this layout. Qwen2 adds a bias to q, k and v, and Qwen3 a norm to each head of q and k. */
export const ARCHITECTURES = ["llama", "qwen2", "qwen3"];
/** Whether llama.cpp has a matrix's rows in another order than transformers. Qwen's keep theirs. */
export const isInterleaved = (architecture, projection) => architecture === "llama" && (projection === "q" || projection === "k");
/**
 * Reorders whole heads of a query or key matrix. The rotary embedding pairs the two halves of each head in
 * transformers, and neighbouring rows in llama.cpp.
 */
export function interleaveHeads(values, columns, headSize) {
    return reorder(values, columns, headSize, (row) => (row >> 1) + (row % 2) * (headSize / 2));
}
/** Undoes `interleaveHeads`. */
export function separateHeads(values, columns, headSize) {
    return reorder(values, columns, headSize, (row) => 2 * (row % (headSize / 2)) + Number(row >= headSize / 2));
}
function reorder(values, columns, headSize, from) {
    const result = new Float32Array(values.length);
    for (let row = 0; row < values.length / columns; row++) {
        const inHead = row % headSize;
        const source = row - inHead + from(inHead);
        result.set(values.subarray(source * columns, (source + 1) * columns), row * columns);
    }
    return result;
}
