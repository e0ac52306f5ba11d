import type { Engine } from "./llm/types.ts";
import type { Adapter } from "./models/adapter.ts";
import type { Format } from "./prompt/format.ts";
/** The way that a model with this adapter, or with none, is spoken to. */
export declare function formatFor(engine: Engine, adapter: Adapter | undefined, threads?: number): Promise<Format>;
