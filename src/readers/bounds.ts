import { getHeapStatistics } from "node:v8";
import { LaytextError } from "../errors.ts";
import { DEFAULT_LIMITS, type ReadLimits } from "./options.ts";

/** Real results nest about 15 deep. The bound keeps every walk over a tree within the call stack. */
const MAX_DEPTH = 128;

/** A parsed value takes tens of bytes of memory however few it took in the file, so their count is bounded too. */
const BYTES_PER_VALUE = 16;

/** Twice the most that one value was measured to take. A full heap ends the process, so it must never come to that. */
const HEAP_PER_VALUE = 200;

/** An object, an array or a tag takes about this many times the memory of a plain value. */
export const VALUES_PER_NODE = 4;

/** The pages that a file may list, selected or not. Each is parsed before `limits.pages` can apply. */
const MAX_LISTED_PAGES = 50_000;

export function checkListedPages(count: number): void {
  if (count > MAX_LISTED_PAGES) throw new LaytextError("LIMIT_EXCEEDED", "The file lists over 50,000 pages. Split it.");
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new LaytextError("LIMIT_EXCEEDED", `The file nests more than ${MAX_DEPTH} levels deep.`);
}

export function maxValues(limits: ReadLimits): number {
  const byLimit = Math.max(limits.bytes, DEFAULT_LIMITS.bytes) / BYTES_PER_VALUE;
  return Math.floor(Math.min(byLimit, getHeapStatistics().heap_size_limit / HEAP_PER_VALUE));
}

export function tooManyValues(): LaytextError {
  return new LaytextError(
    "LIMIT_EXCEEDED",
    "The file holds too many values to parse safely. Split it, or raise limits.bytes and --max-old-space-size.",
  );
}
