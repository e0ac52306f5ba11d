import type { Draft } from "./draft.ts";
import type { ReadLimits } from "./options.ts";
/** Reads a file of JSON, XML, HTML or tab-separated values. */
export declare function readText(bytes: Uint8Array, limits: ReadLimits): Promise<Draft>;
