import { z } from "zod";
import { toJson } from "../terminal.ts";
import type { Entry, Format } from "./format.ts";

const Written = z.object({
  file: z.string(),
  ok: z.boolean(),
  error: z.unknown().optional(),
  fields: z.record(z.string(), z.unknown()).default({}),
});

/** `keys` are the schema's own, by which the results of another schema are told apart. */
function entryOf(value: unknown, text: string, keys: readonly string[]): Entry {
  const { file, error, fields } = Written.parse(value);
  const paths = Object.keys(fields);
  const under = (path: string, key: string) => path === key || path.startsWith(`${key}.`);
  if (!paths.every((path) => keys.some((key) => under(path, key)))) throw new Error("another schema");
  return { file, failed: error !== undefined, text };
}

/** An array with one result on each line. */
export const jsonArray = (keys: readonly string[]): Format => ({
  header: "[\n",
  separator: ",\n",
  footer: "\n]\n",
  encode: (result) => toJson(result),
  parse: (text) => (JSON.parse(text) as unknown[]).map((value) => entryOf(value, toJson(value), keys)),
});

export const jsonLines = (keys: readonly string[]): Format => ({
  header: "",
  separator: "",
  footer: "",
  encode: (result) => `${toJson(result)}\n`,
  parse(text) {
    const lines = text.split("\n");
    if (isCutShort(lines.at(-1)!)) lines.pop();
    return lines.filter((line) => line.trim()).map((line) => entryOf(JSON.parse(line), `${line}\n`, keys));
  },
});

function isCutShort(line: string): boolean {
  try {
    JSON.parse(line);
    return false;
  } catch {
    return '{"file":'.startsWith(line.slice(0, 8));
  }
}
