import assert from "node:assert/strict";
import type { Document } from "../../src/document/types.ts";
import { type ErrorCode, LaytextError } from "../../src/errors.ts";
import { type ReadOptions, readDocument } from "../../src/readers/index.ts";

/** Reads a string as the content of a file, and anything else as it is. */
export function read(source: object | string, options?: ReadOptions): Promise<Document> {
  return readDocument(typeof source === "string" ? Buffer.from(source) : source, options);
}

export async function linesOf(source: object | string, options?: ReadOptions): Promise<string[]> {
  return (await read(source, options)).pages.flatMap(({ segments }) => segments.map(({ text }) => text));
}

export async function wordsOf(source: object | string): Promise<string[]> {
  const segments = (await read(source)).pages.flatMap(({ segments }) => segments);
  return segments.flatMap(({ words = [] }) => words.map(({ text }) => text));
}

export function refused(reading: Promise<unknown>, code: ErrorCode, message: RegExp): Promise<void> {
  return assert.rejects(reading, (error) => {
    assert.ok(error instanceof LaytextError, String(error));
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}
