import koffi, { type LibraryHandle } from "koffi";
import { openLibrary } from "./libraries.ts";
import { KNOWN_DEFAULTS, SOURCES_OFFSET } from "./structs.ts";

/** llama.cpp's C functions. Many abort on bad input, so only the engine's own process imports this file. */

export type Pointer = bigint;
type Struct = Record<string, unknown>;

/** What each C type is on this side. `ptr` is never null, and `nullable` may be. */
type Values = {
  void: undefined;
  bool: boolean;
  int: number;
  int64_t: number;
  size_t: number;
  str: string;
  ptr: Pointer;
  nullable: Pointer | null;
  bytes: ArrayBufferView;
  model_params: Struct;
  context_params: Struct;
  threadpool_params: Struct;
  init_params: Struct;
  embd: Struct;
};
type Signature = readonly [result: keyof Values, ...parameters: (keyof Values)[]];
type Arguments<Types> = { [I in keyof Types]: Values[Types[I] & keyof Values] };
type Bound<S> = S extends readonly [infer Result extends keyof Values, ...infer Types]
  ? (...values: Arguments<Types>) => Values[Result]
  : never;

for (const name of ["ptr", "nullable", "bytes"]) koffi.alias(name, "void *");

function bind<const Table extends Record<string, Signature>>(library: LibraryHandle, prefix: string, table: Table) {
  const functions = Object.entries(table).map(([name, [result, ...parameters]]) => [
    name,
    library.func(prefix + name, result, parameters),
  ]);
  return Object.fromEntries(functions) as { [Name in keyof Table]: Bound<Table[Name]> };
}

// Each library needs those before it, and Windows finds them only once they are loaded.
export const ggml = bind(openLibrary("base"), "ggml_", {
  init: ["ptr", "init_params"],
  free: ["void", "ptr"],
  new_tensor_1d: ["ptr", "ptr", "int", "int64_t"],
  dup: ["ptr", "ptr", "ptr"],
  get_name: ["str", "ptr"],
  nbytes: ["size_t", "ptr"],
  nrows: ["int64_t", "ptr"],
  backend_tensor_get: ["void", "ptr", "bytes", "size_t", "size_t"],
  backend_tensor_set: ["void", "ptr", "bytes", "size_t", "size_t"],
  backend_dev_type: ["int", "ptr"],
  backend_dev_description: ["str", "ptr"],
  backend_reg_dev_count: ["size_t", "ptr"],
  backend_reg_dev_get: ["ptr", "ptr", "size_t"],
  backend_reg_get_proc_address: ["ptr", "ptr", "str"],
  threadpool_params_default: ["threadpool_params", "int"],
});

export const registry = bind(openLibrary("registry"), "ggml_backend_", {
  load: ["nullable", "str"],
  load_all_from_path: ["void", "str"],
  reg_by_name: ["nullable", "str"],
});

export const llama = bind(openLibrary("llama"), "llama_", {
  backend_init: ["void"],
  model_default_params: ["model_params"],
  model_load_from_file: ["nullable", "str", "model_params"],
  model_n_embd: ["int", "ptr"],
  model_n_layer: ["int", "ptr"],
  model_n_ctx_train: ["int", "ptr"],
  model_is_recurrent: ["bool", "ptr"],
  model_is_hybrid: ["bool", "ptr"],
  model_chat_template: ["str", "ptr", "nullable"],
  model_get_vocab: ["ptr", "ptr"],
  vocab_n_tokens: ["int", "ptr"],
  vocab_get_attr: ["int", "ptr", "int"],
  vocab_is_eog: ["bool", "ptr", "int"],
  vocab_bos: ["int", "ptr"],
  vocab_eos: ["int", "ptr"],
  tokenize: ["int", "ptr", "bytes", "int", "bytes", "int", "bool", "bool"],
  token_to_piece: ["int", "ptr", "int", "bytes", "int", "int", "bool"],
  adapter_lora_init: ["nullable", "ptr", "str"],
  set_adapters_lora: ["int", "ptr", "bytes", "size_t", "bytes"],
  context_default_params: ["context_params"],
  init_from_model: ["nullable", "ptr", "context_params"],
  free: ["void", "ptr"],
  attach_threadpool: ["void", "ptr", "ptr", "ptr"],
  state_get_size: ["size_t", "ptr"],
  state_get_data: ["size_t", "ptr", "bytes", "size_t"],
  state_set_data: ["size_t", "ptr", "bytes", "size_t"],
  get_memory: ["ptr", "ptr"],
  memory_seq_cp: ["void", "ptr", "int", "int", "int", "int"],
  memory_seq_rm: ["bool", "ptr", "int", "int", "int"],
  batch_ext_init: ["ptr", "ptr"],
  batch_ext_free: ["void", "ptr"],
  batch_ext_add_token: ["int", "ptr", "int", "int"],
  batch_ext_add_embd: ["int", "ptr", "int", "embd"],
  batch_ext_set_pos: ["bool", "ptr", "int", "bytes"],
  batch_ext_set_output_logits: ["bool", "ptr", "int", "bool"],
  process: ["int", "ptr", "int", "ptr"],
  get_logits_ith: ["ptr", "ptr", "int"],
});

/** The first operand of a graph node. */
export const firstSource = (tensor: Pointer): Pointer | null => koffi.decode(tensor, SOURCES_OFFSET, "ptr");

/** Throws unless the libraries lay their structures out as this binding expects. */
export function checkLayouts(): void {
  const matches = (actual: Struct, known: Struct) => Object.keys(known).every((key) => actual[key] === known[key]);
  const graph = ggml.init({ mem_size: 4096, mem_buffer: null, no_alloc: true });
  const operand = ggml.new_tensor_1d(graph, 0, 1);
  const fits =
    firstSource(ggml.dup(graph, operand)) === operand &&
    matches(llama.model_default_params(), KNOWN_DEFAULTS.model) &&
    matches(llama.context_default_params(), KNOWN_DEFAULTS.context) &&
    matches(ggml.threadpool_params_default(KNOWN_DEFAULTS.threadpool.n_threads), KNOWN_DEFAULTS.threadpool);
  ggml.free(graph);
  if (!fits) throw new Error("the installed @node-llama-cpp libraries are not the release that laytext pins");
}
