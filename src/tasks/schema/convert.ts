import type { Parsers } from "../values/parsers.ts";
import { spellings } from "../values/time.ts";
import { type Issue, issue } from "./issues.ts";
import type { Choice, Copied, Option, Path, ValueType } from "./types.ts";

export type Value = Option | Date | null;

/** A typed value. Where text was found and the value is null, the issue says why. */
export type Converted = Readonly<{ value: Value; issue?: Issue }>;

const NOUNS: Record<ValueType, string> = {
  text: "text",
  number: "a number",
  integer: "a whole number",
  date: "a date with a day, a month and a year",
  "date-object": "a date with a day, a month and a year",
  time: "a time",
  "date-time": "a date and a time",
  currency: "a currency",
};

/** Turns an answer's text into its field's type. */
export function convert(field: Copied | Choice, printed: string | null, path: Path, parsers: Parsers): Converted {
  const text = printed?.trim();
  if (!text) return { value: null };
  const refuse = (reason: string) => ({ value: null, issue: issue("UNREADABLE_VALUE", path, reason) });
  if (field.kind === "choice") {
    const value = field.options.get(printed!);
    return value === undefined ? refuse("The answer is none of the options.") : { value };
  }

  const readings = readingsOf(field.type, text, parsers);
  if (readings.length === 0) return refuse(`The text found is not ${NOUNS[field.type]}.`);
  if (readings.length > 1) {
    const message = `The text found has ${readings.length} readings, and the document does not settle which. A locale may.`;
    return { value: null, issue: { ...issue("AMBIGUOUS_VALUE", path, message), readings } };
  }
  const value = readings[0]!;
  if (field.type === "date-object") return { value: new Date(`${value}T00:00:00Z`) };
  if (field.type !== "time" && field.type !== "date-time") return { value };
  const spelling = spellings(String(value)).find((iso) => field.pattern?.test(iso) ?? true);
  return spelling ? { value: spelling } : refuse("The schema wants a time zone or a precision that is not printed.");
}

function readingsOf(type: ValueType, text: string, parsers: Parsers): readonly (string | number)[] {
  switch (type) {
    case "text":
      return [text];
    case "integer":
      return parsers.number(text).filter(Number.isInteger);
    case "date-object":
      return parsers.date(text);
    case "date-time": {
      // "03.04.19" is the date here, though it could pass for a time.
      const times = parsers.time(text.replace(/\d\d?\.\d\d?\.\d+/, " "));
      return parsers.date(text).flatMap((date) => times.map((time) => `${date}T${time}`));
    }
    default:
      return parsers[type](text);
  }
}
