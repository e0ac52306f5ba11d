import koffi from "koffi";
import { llama, type Pointer } from "./native.ts";
import { FlagOverride } from "./structs.ts";

const BOOLEAN = 2;

/** Loads a GGUF model onto `gpus`, or the processor if there are none. It lives as long as the process. */
export function loadModel(path: string, gpus: readonly Pointer[], vocabularyOnly: boolean): Pointer {
  // llama.cpp keeps both lists, and each ends with an empty entry.
  const devices = koffi.alloc("ptr", gpus.length + 1);
  koffi.encode(devices, "ptr", [...gpus, null], gpus.length + 1);
  const overrides = koffi.alloc(FlagOverride, 2);
  // SentencePiece would put a space before each text, so that its tokens no longer spell it.
  koffi.encode(overrides, FlagOverride, { tag: BOOLEAN, key: "tokenizer.ggml.add_space_prefix", value: false });
  const model = llama.model_load_from_file(path, {
    ...llama.model_default_params(),
    devices,
    n_gpu_layers: gpus.length > 0 ? -1 : 0,
    kv_overrides: overrides,
    vocab_only: vocabularyOnly,
  });
  if (!model) throw new Error("llama.cpp refused it");
  if (llama.model_is_recurrent(model) || llama.model_is_hybrid(model)) {
    throw new Error("it has recurrent layers, whose state cannot be truncated");
  }
  return model;
}

export function loadLora(model: Pointer, path: string): Pointer {
  const adapter = llama.adapter_lora_init(model, path);
  if (!adapter) throw new Error("llama.cpp refused it");
  return adapter;
}
