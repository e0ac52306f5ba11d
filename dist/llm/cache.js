import { createThreadPool } from "./devices.js";
import { llama } from "./native.js";
import { MAX_SEQUENCES } from "./protocol.js";
/** Holds most single pages. */
const FIRST_CAPACITY = 1024;
const [F32, F16] = [0, 1];
const [FLASH_WHERE_SUPPORTED, NO_FLASH] = [-1, 0];
/** A llama.cpp context. Its key-value cache is written in full when made, so it starts small and doubles on demand. */
export class Cache {
    context;
    capacity;
    pool;
    model;
    adapter;
    hook;
    settings;
    constructor(model, adapter, hook, settings) {
        this.model = model;
        this.adapter = adapter;
        this.hook = hook;
        this.settings = settings;
        this.capacity = Math.min(settings.contextSize, Math.max(FIRST_CAPACITY, settings.batchSize));
        this.pool = createThreadPool(settings.threads);
        this.context = this.createContext();
    }
    edit(edit) {
        const memory = llama.get_memory(this.context);
        if (edit.kind === "fork")
            llama.memory_seq_cp(memory, edit.source, edit.sequence, -1, -1);
        else if (!llama.memory_seq_rm(memory, edit.sequence, edit.length, -1))
            throw new Error("truncation failed");
    }
    /** Moves every sequence into a larger cache. False if it has its full size already. */
    grow() {
        if (this.capacity === this.settings.contextSize)
            return false;
        const state = new Uint8Array(llama.state_get_size(this.context));
        const size = llama.state_get_data(this.context, state, state.length);
        llama.free(this.context);
        this.capacity = Math.min(2 * this.capacity, this.settings.contextSize);
        this.context = this.createContext();
        if (size === 0 || llama.state_set_data(this.context, state, size) !== size)
            throw new Error("the cache was lost");
        return true;
    }
    createContext() {
        const { batchSize, threads, precise } = this.settings;
        const context = llama.init_from_model(this.model, {
            ...llama.context_default_params(),
            n_ctx: this.capacity,
            // One batch is one graph over one shared cache, which keeps its rows in the order given.
            n_batch: batchSize,
            n_ubatch: batchSize,
            kv_unified: true,
            n_seq_max: MAX_SEQUENCES,
            n_outputs_max: Math.max(batchSize, MAX_SEQUENCES),
            n_threads: threads,
            n_threads_batch: threads,
            flash_attn_type: precise ? NO_FLASH : FLASH_WHERE_SUPPORTED,
            type_k: precise ? F32 : F16,
            type_v: precise ? F32 : F16,
            cb_eval: this.hook,
        });
        if (!context)
            throw new Error(`no context of ${this.capacity} positions could be made`);
        llama.attach_threadpool(context, this.pool, this.pool);
        if (this.adapter)
            llama.set_adapters_lora(context, BigUint64Array.of(this.adapter), 1, Float32Array.of(1));
        return context;
    }
}
