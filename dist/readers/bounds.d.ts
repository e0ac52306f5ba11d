import { LaytextError } from "../errors.ts";
import { type ReadLimits } from "./options.ts";
/** An object, an array or a tag takes about this many times the memory of a plain value. */
export declare const VALUES_PER_NODE = 4;
export declare function checkListedPages(count: number): void;
export declare function checkDepth(depth: number): void;
export declare function maxValues(limits: ReadLimits): number;
export declare function tooManyValues(): LaytextError;
