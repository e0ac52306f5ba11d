import type { HonoRequest } from "hono";
import type { z } from "zod";
import { LaytextError } from "../errors.ts";
import { parseJson } from "../readers/json.ts";
import { checked } from "../tasks/options.ts";

/** Holds the document JSON of about 100,000 words. Parsing and checking it keeps every other caller waiting. */
const MOST_VALUES = 2e6;

/** The parts of a form that are taken as they are. Any other holds JSON, or a schema's name. */
const TEXT_PARTS = new Set(["file", "question", "password", "locale"]);

async function fromForm(request: HonoRequest): Promise<unknown> {
  const form = await request.formData();
  const contentOf = async (name: string, part: string | Blob): Promise<unknown> => {
    if (TEXT_PARTS.has(name)) return part;
    const text = typeof part === "string" ? part : await part.text();
    return name === "schema" && /^\w+$/.test(text) ? text : parseJson(text, MOST_VALUES);
  };
  const parts = new Map<string, unknown[]>();
  for (const [name, part] of form) {
    if (!parts.has(name)) parts.set(name, []);
    parts.get(name)!.push(await contentOf(name, part));
  }
  return Object.fromEntries(Array.from(parts, ([name, values]) => [name, values.length > 1 ? values : values[0]]));
}

/** A request's JSON or multipart body, checked. */
export async function bodyOf<T>(request: HonoRequest, schema: z.ZodType<T>): Promise<T> {
  const isForm = /^multipart\/form-data/i.test(request.header("content-type") ?? "");
  const reading = isForm ? fromForm(request) : request.text().then((text) => parseJson(text, MOST_VALUES));
  const body = await reading.catch((error) => {
    if (error?.code === "LIMIT_EXCEEDED") {
      throw new LaytextError("LIMIT_EXCEEDED", "The body holds too much JSON. Send a large document as a file.");
    }
    const message = isForm ? "The form is broken, or an option in it is not JSON." : "The body is not JSON.";
    throw new LaytextError("INVALID_ARGUMENT", message);
  });
  return checked("body", schema, body);
}

/** The bytes of a base64 string or data URL. A caller's string is never a path or an address. */
export function decodeFile(text: string): Uint8Array {
  const encoded = text.replace(/^data:[^,]*;base64,/i, "");
  if (/[^A-Za-z0-9+/=\r\n]/.test(encoded)) {
    const message =
      "A file must be its content, in base64 or as a base64 data URL. No URL is fetched and no path opened.";
    throw new LaytextError("INVALID_ARGUMENT", message);
  }
  return Buffer.from(encoded, "base64");
}
