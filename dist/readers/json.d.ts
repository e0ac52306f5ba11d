import type { Draft } from "./draft.ts";
/** Parses JSON of at most `allowed` values. */
export declare function parseJson(text: string, allowed: number): unknown;
/** Reads parsed JSON in any known format: bare, in its service's envelope, or as an array of parts. */
export declare function readJson(value: unknown): Draft;
