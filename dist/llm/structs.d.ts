/** `llama_model_kv_override` holding a boolean, which is the first byte of its 8-aligned union. */
export declare const FlagOverride: import("koffi").TypeObject;
/** `offsetof(struct ggml_tensor, src)`. */
export declare const SOURCES_OFFSET = 152;
/** Defaults spread over each structure. A field added or moved by another release would shift them. */
export declare const KNOWN_DEFAULTS: {
    model: {
        n_gpu_layers: number;
        split_mode: number;
        load_mode: number;
        lazy_mode: number;
        check_tensors: boolean;
        use_extra_bufts: boolean;
        no_host: boolean;
    };
    context: {
        n_ubatch: number;
        n_outputs_max_per_seq: number;
        flash_attn_type: number;
        defrag_thold: number;
        type_k: number;
        type_v: number;
        embeddings: boolean;
        swa_full: boolean;
        kv_unified: boolean;
    };
    threadpool: {
        n_threads: number;
        prio: number;
        poll: number;
    };
};
