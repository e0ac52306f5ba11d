import type { EncoderConfig } from "./config.js";
import type { Graph } from "./graph.js";
import { type Family } from "./transformer.js";
export declare function layoutLmV3(graph: Graph, config: EncoderConfig): Family;
