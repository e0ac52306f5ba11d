import koffi from "koffi";
/** The C structures that cross the binding, as llama.cpp v0.9.0 declares them in llama.h and ggml.h. */
const fields = (type, names) => Object.fromEntries(names.split(" ").map((name) => [name, type]));
koffi.struct("model_params", {
    ...fields("void *", "devices tensor_buft_overrides"),
    ...fields("int", "n_gpu_layers split_mode load_mode lazy_mode main_gpu"),
    ...fields("void *", "tensor_split progress_callback progress_callback_user_data kv_overrides"),
    ...fields("bool", "vocab_only check_tensors use_extra_bufts no_host no_alloc load_mtp"),
});
koffi.struct("context_params", {
    ...fields("uint32_t", "n_ctx n_batch n_ubatch n_seq_max n_rs_seq n_outputs_max n_outputs_max_per_seq"),
    ...fields("int", "n_threads n_threads_batch ctx_type rope_scaling_type pooling_type attention_type flash_attn_type"),
    ...fields("float", "rope_freq_base rope_freq_scale yarn_ext_factor yarn_attn_factor yarn_beta_fast yarn_beta_slow"),
    yarn_orig_ctx: "uint32_t",
    defrag_thold: "float",
    ...fields("void *", "cb_eval cb_eval_user_data"),
    ...fields("int", "type_k type_v"),
    moe_cache_size: "size_t",
    ...fields("void *", "abort_callback abort_callback_data"),
    ...fields("bool", "embeddings offload_kqv no_perf op_offload swa_full kv_unified"),
    samplers: "void *",
    n_samplers: "size_t",
    ctx_other: "void *",
});
koffi.struct("threadpool_params", {
    cpumask: koffi.array("uint8_t", 512),
    ...fields("int", "n_threads prio poll"),
    ...fields("bool", "strict_cpu paused"),
});
/** `llama_model_kv_override` holding a boolean, which is the first byte of its 8-aligned union. */
export const FlagOverride = koffi.struct({
    tag: "int",
    key: koffi.array("char", 128, "String"),
    value: [8, "bool"],
    rest: koffi.array("uint8_t", 127),
});
koffi.struct("embd", { data: "const float *", n_rows: "size_t", n_embd: "size_t" });
koffi.struct("init_params", { mem_size: "size_t", mem_buffer: "void *", no_alloc: "bool" });
/** `offsetof(struct ggml_tensor, src)`. */
export const SOURCES_OFFSET = 152;
/** Defaults spread over each structure. A field added or moved by another release would shift them. */
// biome-ignore format: a table
export const KNOWN_DEFAULTS = {
    model: { n_gpu_layers: -1, split_mode: 1, load_mode: -1, lazy_mode: 1, check_tensors: false, use_extra_bufts: true, no_host: false },
    context: { n_ubatch: 512, n_outputs_max_per_seq: 1, flash_attn_type: -1, defrag_thold: -1, type_k: 1, type_v: 1, embeddings: false, swa_full: true, kv_unified: false },
    threadpool: { n_threads: 3, prio: 0, poll: 50 },
};
