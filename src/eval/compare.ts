import { anls } from "./anls.ts";

export type Scalar = string | number | boolean;

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const MONTH_LANGUAGES = ["en", "de", "fr", "nl", "es", "it", "pt"];

export function isIsoDate(value: unknown): value is string {
  return typeof value === "string" && ISO_DATE.test(value);
}

/**
 * Scores a value against its label, from 0 to 1. Numbers, dates and booleans are right or wrong, and text gets its
 * ANLS score. A typed value equals any text that can be read as it.
 */
export function compare(value: Scalar | null, label: Scalar | null): number {
  if (value === null || label === null) return Number(value === label);
  const isTyped = (scalar: Scalar) => typeof scalar !== "string" || isIsoDate(scalar);
  if (isTyped(value) && isTyped(label) && typeof value === typeof label) return Number(same(value, label));
  if (isTyped(label)) return Number(readsAs(String(value), label));
  return isTyped(value) ? Number(readsAs(String(label), value)) : anls(String(value), [String(label)]);
}

function same(a: Scalar, b: Scalar): boolean {
  // Allows for a label that was summed in floating point, and for nothing that a document can print.
  return typeof a === "number" && typeof b === "number" ? Math.abs(a - b) < 1e-7 : a === b;
}

// The scorer reads printed values by itself, so that a fault in the extractor's parsing cannot hide in both.
function readsAs(text: string, typed: Scalar): boolean {
  if (typeof typed === "number") return numbersIn(text).some((number) => same(number, typed));
  if (typeof typed === "boolean") return (typed ? /^(yes|true)$/i : /^(no|false)$/i).test(text.trim());
  return printsDate(text, typed);
}

/** The readings of a text with one number in it: "1.234" is 1.234 or 1234. */
function numbersIn(text: string): number[] {
  const [, before = "", digits, after = ""] =
    /^(\D*?)([.,]?\d(?:[\d.,'’\s]*\d)?)(\D*)$/.exec(text.replace(/(?<=\p{L})\./gu, "")) ?? [];
  if (!digits) return [];
  const negative = /[-−]/.test(before) || /^\s*[-−]/.test(after) || (before.includes("(") && after.includes(")"));
  const readings = [/^(\d*(?:[,'’\s]\d{2,3})*(?<![,'’\s]\d\d))(?:\.(\d+))?$/, /^(\d*(?:[.'’\s]\d{3})*)(?:,(\d+))?$/];
  return readings.flatMap((reading) => {
    const [, whole, fraction = "0"] = reading.exec(digits) ?? [];
    return whole === undefined ? [] : [(negative ? -1 : 1) * Number(`${whole.replace(/\D/g, "")}.${fraction}`)];
  });
}

/** Whether text is that date, with its day, month and year in any usual order. */
function printsDate(text: string, iso: string): boolean {
  const [year, month, day] = iso.split("-").map(Number) as [number, number, number];
  const numbers = String((text.match(/\d+/g) ?? []).map(Number));
  const names = MONTH_LANGUAGES.map((language) =>
    new Date(Date.UTC(2000, month - 1)).toLocaleString(language, { month: "long", timeZone: "UTC" }).toLowerCase(),
  );
  const named = text
    .toLowerCase()
    .match(/\p{L}{3,}/gu)
    ?.some((word) => names.some((name) => name.startsWith(word)));
  const m = named ? [] : [month];
  return [year, year % 100].some((y) =>
    [
      [day, ...m, y],
      [...m, day, y],
      [y, ...m, day],
    ]
      .map(String)
      .includes(numbers),
  );
}
