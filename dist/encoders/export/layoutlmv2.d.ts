import type { EncoderConfig } from "./config.ts";
import type { Graph } from "./graph.ts";
import { type Family } from "./transformer.ts";
export declare function layoutLmV2(graph: Graph, config: EncoderConfig): Family;
