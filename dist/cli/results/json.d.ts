import type { Format } from "./format.ts";
/** An array with one result on each line. */
export declare const jsonArray: (keys: readonly string[]) => Format;
export declare const jsonLines: (keys: readonly string[]) => Format;
