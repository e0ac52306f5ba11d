import { LaytextError } from "../errors.ts";
import { checkDepth, checkListedPages, tooManyValues, VALUES_PER_NODE } from "./bounds.ts";
import type { Draft } from "./draft.ts";
import { has, type JsonFormat, member } from "./fields.ts";
import { azure } from "./formats/azure.ts";
import { docling } from "./formats/docling.ts";
import { doctr } from "./formats/doctr.ts";
import { documentAi } from "./formats/document-ai.ts";
import { laytext } from "./formats/laytext.ts";
import { layTextLlm } from "./formats/laytextllm.ts";
import { ocrLines } from "./formats/ocr-lines.ts";
import { surya } from "./formats/surya.ts";
import { textract } from "./formats/textract.ts";
import { vision } from "./formats/vision.ts";
import { malformed, unfinished, unsupported } from "./refusals.ts";

const FORMATS = [laytext, docling, textract, azure, vision, doctr, documentAi, layTextLlm, surya, ocrLines];

/** Members that hold a result inside the response of Document AI, docling-serve or PaddleOCR. */
const ENVELOPES = [
  "document",
  "jsonContent",
  "result",
  "res",
  "ocrResults",
  "layoutParsingResults",
  "prunedResult",
  "overallOcrRes",
];

/** More layers of arrays and envelopes than any service uses. It also ends a walk over an object that holds itself. */
const MAX_LAYERS = 8;

/** The widest real objects have a member for each page. Names are matched one by one, so their count is bounded. */
const MAX_MEMBERS = 100_000;

const tooManyMembers = () => new LaytextError("LIMIT_EXCEEDED", "An object in the JSON has over 100,000 members.");

/** Parses JSON of at most `allowed` values. */
export function parseJson(text: string, allowed: number): unknown {
  const closed = scan(text, allowed);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!closed)
      throw new LaytextError("INCOMPLETE_DOCUMENT", "The JSON is cut short, or a quote or bracket is left open.");
    // The parser's own message quotes the file, so only its position is passed on.
    throw malformed("JSON", syntaxFault(text, (error as Error).message));
  }
}

/** Bounds what `JSON.parse` would allocate, and tells whether every string and bracket is closed. */
function scan(text: string, allowed: number): boolean {
  let [values, quoted] = [0, false];
  const members: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted) at += char === "\\" ? 1 : 0;
    else if (char === "]" || char === "}") members.pop();
    else if (char === ":" && ++members[members.length - 1]! > MAX_MEMBERS) throw tooManyMembers();
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== ",") checkDepth(members.push(0));
      values += char === "," ? 1 : VALUES_PER_NODE;
      if (values > allowed) throw tooManyValues();
    }
  }
  return members.length === 0 && !quoted;
}

function syntaxFault(text: string, message: string): string {
  const position = /JSON at position (\d+)/.exec(message)?.[1];
  if (!position) return "it holds something that JSON forbids, such as NaN, None, a single quote or a trailing comma";
  let line = 1;
  for (let at = 0; at < Math.min(Number(position), text.length); at++) if (text[at] === "\n") line++;
  if (message.includes("after JSON")) return `more follows its end, on line ${line}. Pass one document at a time`;
  return `there is a syntax error on line ${line}`;
}

/** Reads parsed JSON in any known format: bare, in its service's envelope, or as an array of parts. */
export function readJson(value: unknown): Draft {
  let format: JsonFormat | undefined;
  const parts: unknown[] = [];
  const collect = (item: unknown, layers: number): void => {
    const found = format?.recognises(item) ? format : FORMATS.find((candidate) => candidate.recognises(item));
    if (found) {
      if (format && found !== format) throw unsupported("The JSON mixes results in several formats");
      format = found;
      checkListedPages(parts.push(item));
    } else if (layers < MAX_LAYERS && Array.isArray(item)) for (const part of item) collect(part, layers + 1);
    else if (layers < MAX_LAYERS && has(item, ...ENVELOPES)) collect(unwrap(item), layers + 1);
    else throw unknownJson(item);
  };
  collect(value, 0);
  return format!.read(parts);
}

function unwrap(envelope: unknown): unknown {
  const status = member(envelope, "status");
  if (status === "failure" || status === "partial_success") throw unfinished("OCR", "failed");
  return member(envelope, ...ENVELOPES);
}

function unknownJson(value: unknown): LaytextError {
  if (has(value, "error")) return unfinished("OCR", "failed");
  if (has(value, "pages")) return malformed("document JSON", "expected pages that each have segments of { text, box }");
  return unsupported(
    `The JSON ${typeof value === "string" ? "is text without boxes" : "is in no format that laytext knows"}`,
  );
}
