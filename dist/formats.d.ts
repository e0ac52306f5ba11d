import type { Engine } from "./llm/types.js";
import type { Adapter } from "./models/adapter.js";
import type { Format } from "./prompt/format.js";
/** The way that a model with this adapter, or with none, is spoken to. */
export declare function formatFor(engine: Engine, adapter: Adapter | undefined, threads?: number): Promise<Format>;
