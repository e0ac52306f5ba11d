/** llama.cpp's C functions. Many abort on bad input, so only the engine's own process imports this file. */
export type Pointer = bigint;
type Struct = Record<string, unknown>;
export declare const ggml: {
    readonly init: (values_0: Struct) => bigint;
    readonly free: (values_0: bigint) => undefined;
    readonly new_tensor_1d: (values_0: bigint, values_1: number, values_2: number) => bigint;
    readonly dup: (values_0: bigint, values_1: bigint) => bigint;
    readonly get_name: (values_0: bigint) => string;
    readonly nbytes: (values_0: bigint) => number;
    readonly nrows: (values_0: bigint) => number;
    readonly backend_tensor_get: (values_0: bigint, values_1: ArrayBufferView<ArrayBufferLike>, values_2: number, values_3: number) => undefined;
    readonly backend_tensor_set: (values_0: bigint, values_1: ArrayBufferView<ArrayBufferLike>, values_2: number, values_3: number) => undefined;
    readonly backend_dev_type: (values_0: bigint) => number;
    readonly backend_dev_description: (values_0: bigint) => string;
    readonly backend_reg_dev_count: (values_0: bigint) => number;
    readonly backend_reg_dev_get: (values_0: bigint, values_1: number) => bigint;
    readonly backend_reg_get_proc_address: (values_0: bigint, values_1: string) => bigint;
    readonly threadpool_params_default: (values_0: number) => Struct;
};
export declare const registry: {
    readonly load: (values_0: string) => bigint | null;
    readonly load_all_from_path: (values_0: string) => undefined;
    readonly reg_by_name: (values_0: string) => bigint | null;
};
export declare const llama: {
    readonly backend_init: () => undefined;
    readonly model_default_params: () => Struct;
    readonly model_load_from_file: (values_0: string, values_1: Struct) => bigint | null;
    readonly model_n_embd: (values_0: bigint) => number;
    readonly model_n_layer: (values_0: bigint) => number;
    readonly model_n_ctx_train: (values_0: bigint) => number;
    readonly model_is_recurrent: (values_0: bigint) => boolean;
    readonly model_is_hybrid: (values_0: bigint) => boolean;
    readonly model_chat_template: (values_0: bigint, values_1: bigint | null) => string;
    readonly model_get_vocab: (values_0: bigint) => bigint;
    readonly vocab_n_tokens: (values_0: bigint) => number;
    readonly vocab_get_attr: (values_0: bigint, values_1: number) => number;
    readonly vocab_is_eog: (values_0: bigint, values_1: number) => boolean;
    readonly vocab_bos: (values_0: bigint) => number;
    readonly vocab_eos: (values_0: bigint) => number;
    readonly tokenize: (values_0: bigint, values_1: ArrayBufferView<ArrayBufferLike>, values_2: number, values_3: ArrayBufferView<ArrayBufferLike>, values_4: number, values_5: boolean, values_6: boolean) => number;
    readonly token_to_piece: (values_0: bigint, values_1: number, values_2: ArrayBufferView<ArrayBufferLike>, values_3: number, values_4: number, values_5: boolean) => number;
    readonly adapter_lora_init: (values_0: bigint, values_1: string) => bigint | null;
    readonly set_adapters_lora: (values_0: bigint, values_1: ArrayBufferView<ArrayBufferLike>, values_2: number, values_3: ArrayBufferView<ArrayBufferLike>) => number;
    readonly context_default_params: () => Struct;
    readonly init_from_model: (values_0: bigint, values_1: Struct) => bigint | null;
    readonly free: (values_0: bigint) => undefined;
    readonly attach_threadpool: (values_0: bigint, values_1: bigint, values_2: bigint) => undefined;
    readonly state_get_size: (values_0: bigint) => number;
    readonly state_get_data: (values_0: bigint, values_1: ArrayBufferView<ArrayBufferLike>, values_2: number) => number;
    readonly state_set_data: (values_0: bigint, values_1: ArrayBufferView<ArrayBufferLike>, values_2: number) => number;
    readonly get_memory: (values_0: bigint) => bigint;
    readonly memory_seq_cp: (values_0: bigint, values_1: number, values_2: number, values_3: number, values_4: number) => undefined;
    readonly memory_seq_rm: (values_0: bigint, values_1: number, values_2: number, values_3: number) => boolean;
    readonly batch_ext_init: (values_0: bigint) => bigint;
    readonly batch_ext_free: (values_0: bigint) => undefined;
    readonly batch_ext_add_token: (values_0: bigint, values_1: number, values_2: number) => number;
    readonly batch_ext_add_embd: (values_0: bigint, values_1: number, values_2: Struct) => number;
    readonly batch_ext_set_pos: (values_0: bigint, values_1: number, values_2: ArrayBufferView<ArrayBufferLike>) => boolean;
    readonly batch_ext_set_output_logits: (values_0: bigint, values_1: number, values_2: boolean) => boolean;
    readonly process: (values_0: bigint, values_1: number, values_2: bigint) => number;
    readonly get_logits_ith: (values_0: bigint, values_1: number) => bigint;
};
/** The first operand of a graph node. */
export declare const firstSource: (tensor: Pointer) => Pointer | null;
/** Throws unless the libraries lay their structures out as this binding expects. */
export declare function checkLayouts(): void;
export {};
