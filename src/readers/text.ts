import { LaytextError } from "../errors.ts";
import { maxValues } from "./bounds.ts";
import type { Draft } from "./draft.ts";
import { isTsv, readTsv } from "./formats/tsv.ts";
import { parseJson, readJson } from "./json.ts";
import type { ReadLimits } from "./options.ts";
import { unsupported } from "./refusals.ts";

/** Reads a file of JSON, XML, HTML or tab-separated values. */
export async function readText(bytes: Uint8Array, limits: ReadLimits): Promise<Draft> {
  const text = decode(bytes);
  const first = /\S/.exec(text)?.[0];
  if (!first) throw new LaytextError("INVALID_DOCUMENT", "The file is empty but for white space.");
  if (first === "{" || first === "[") return readJson(parseJson(text, maxValues(limits)));
  if (first === "<") return (await import("./markup.ts")).readMarkup(text, limits);
  if (/^\s*(```|\/[/*])/.test(text)) throw unsupported("The file starts with a code fence or a comment, which must go");
  if (isTsv(text)) return readTsv(text, limits);
  throw unsupported("The file is text without boxes, or in no format that laytext knows");
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = "The file is not a PDF, a supported image or UTF-8 text. If it is text, save it as UTF-8.";
    throw new LaytextError("UNSUPPORTED_FORMAT", message, { cause });
  }
}
