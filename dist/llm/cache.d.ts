import { type Pointer } from "./native.ts";
import { type ContextSettings, type Edit } from "./protocol.ts";
/** A llama.cpp context. Its key-value cache is written in full when made, so it starts small and doubles on demand. */
export declare class Cache {
    context: Pointer;
    private capacity;
    private readonly pool;
    private readonly model;
    private readonly adapter;
    private readonly hook;
    private readonly settings;
    constructor(model: Pointer, adapter: Pointer | undefined, hook: Pointer | null, settings: ContextSettings);
    edit(edit: Edit): void;
    /** Moves every sequence into a larger cache. False if it has its full size already. */
    grow(): boolean;
    private createContext;
}
