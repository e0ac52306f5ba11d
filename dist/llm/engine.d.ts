import { EngineProcess } from "./process.ts";
import type { Engine, EngineOptions } from "./types.ts";
/** Loads a model into llama.cpp, in a process of its own, which may have been `started` ahead. */
export declare function createEngine(options: EngineOptions, started?: EngineProcess): Promise<Engine>;
