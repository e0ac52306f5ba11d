import type { Draft } from "./draft.js";
import type { ReadLimits } from "./options.js";
/** Reads a file of JSON, XML, HTML or tab-separated values. */
export declare function readText(bytes: Uint8Array, limits: ReadLimits): Promise<Draft>;
