/** The matrices of one block: the short name in training, the module in transformers and the tensor in llama.cpp. */
export declare const PROJECTIONS: {
    readonly q: {
        readonly module: "self_attn.q_proj";
        readonly tensor: "attn_q";
    };
    readonly k: {
        readonly module: "self_attn.k_proj";
        readonly tensor: "attn_k";
    };
    readonly v: {
        readonly module: "self_attn.v_proj";
        readonly tensor: "attn_v";
    };
    readonly o: {
        readonly module: "self_attn.o_proj";
        readonly tensor: "attn_output";
    };
    readonly gate: {
        readonly module: "mlp.gate_proj";
        readonly tensor: "ffn_gate";
    };
    readonly up: {
        readonly module: "mlp.up_proj";
        readonly tensor: "ffn_up";
    };
    readonly down: {
        readonly module: "mlp.down_proj";
        readonly tensor: "ffn_down";
    };
};
export type Projection = keyof typeof PROJECTIONS;
/** The families that share this layout. Qwen2 adds a bias to q, k and v, and Qwen3 a norm to each head of q and k. */
export declare const ARCHITECTURES: readonly ["llama", "qwen2", "qwen3"];
export type Architecture = (typeof ARCHITECTURES)[number];
/** Whether llama.cpp has a matrix's rows in another order than transformers. Qwen's keep theirs. */
export declare const isInterleaved: (architecture: Architecture, projection: Projection) => boolean;
/**
 * Reorders whole heads of a query or key matrix. The rotary embedding pairs the two halves of each head in
 * transformers, and neighbouring rows in llama.cpp.
 */
export declare function interleaveHeads(values: Float32Array, columns: number, headSize: number): Float32Array;
/** Undoes `interleaveHeads`. */
export declare function separateHeads(values: Float32Array, columns: number, headSize: number): Float32Array;
