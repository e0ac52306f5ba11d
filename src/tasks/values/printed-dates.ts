import { monthsNamed } from "./months.ts";
import { fold } from "./text.ts";
import { withoutClock } from "./time.ts";

export type Order = "DMY" | "MDY" | "YMD" | "YDM";

export type PrintedDate = Readonly<{
  /** What parts its numbers: "/", ".", "-", a space or nothing. "name" where the month is a word. */
  separator: string;
  fullYear: boolean;
  /** The days of the calendar that it can mean. */
  readings: readonly Readonly<{ order: Order; iso: string }>[];
}>;

/** Three numbers and no more, so that "01.02.03.04.05" stays a telephone number. */
const NUMERIC = /(?<!\d)(\d{4}|\d\d?) ?([/.-])(?<!\d\2\1\2) ?(\d\d?) ?\2 ?(\d{4}|\d\d?)(?!\d|\2\d)/g;
const EAST_ASIAN = /(?<!\d)(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?)/g;

const GAP = String.raw`[\s,./'-]{0,3}`;
const DAY = String.raw`(?<!\d)(\d\d?)(?!\d)(?:st|nd|rd|th|er|[oº°e](?!\p{L}))?`;
const NAME = String.raw`(?<!\p{L})(\p{L}{3,12})(?!\p{L})`;
const YEAR = String.raw`(\d{4}|\d\d)(?!\d|[.,]\d\d(?!\d))`;
const OF = `${GAP}(?:(?:day )?of |del? |d')?`;
const NAMED: readonly (readonly [RegExp, Order])[] = [
  [new RegExp(String.raw`(?<![\d/.-])(\d{4})${GAP}(?:m\. )?${NAME}${GAP}${DAY}(?![\s,]{1,2}\d{4})`, "gu"), "YMD"],
  [new RegExp(`${DAY}${OF}${NAME}${OF}${YEAR}(?!,? \\d{4})`, "gu"), "DMY"],
  [new RegExp(`${NAME}${GAP}${DAY}${GAP}${YEAR}`, "gu"), "MDY"],
];

/** The dates in a text that have a day, a month and a year. */
export function printedDates(text: string, languages: () => ReadonlySet<string>): PrintedDate[] {
  const folded = fold(withoutClock(text));
  const dates = [
    ...[...folded.matchAll(NUMERIC)].map(([, a, separator, b, c]) => numericDate([a!, b!, c!], separator!)),
    ...[...folded.matchAll(EAST_ASIAN)].map(([, a, b, c]) => printedDate([[a!, b!, c!]], ["YMD"], "name")),
    ...NAMED.flatMap(([form, order]) =>
      [...folded.matchAll(form)].map(([, ...parts]) => namedDate(parts, order, languages)),
    ),
  ];
  return dates.filter(({ readings }) => readings.length > 0);
}

/** Digits that are a date only because one was asked for: "20190403", "03042019", "03 04 2019". */
export function bareDates(text: string): PrintedDate[] {
  const forms = [/^(\d{4})( ?)(\d\d)\2(\d\d)$/, /^(\d\d)( ?)(\d\d)\2(\d{4}|\d\d)$/];
  const digits =
    withoutClock(text)
      .match(/\d+(?: \d+)*/g)
      ?.join("|") ?? "";
  const dates = forms.flatMap((form) => {
    const [, a, separator, b, c] = form.exec(digits) ?? [];
    return a ? [numericDate([a, b!, c!], separator!)] : [];
  });
  return dates.filter(({ readings }) => readings.length > 0);
}

function numericDate(parts: readonly [string, string, string], separator: string): PrintedDate {
  return printedDate([parts], parts[0].length === 4 ? ["YMD", "YDM"] : ["DMY", "MDY", "YMD"], separator);
}

function namedDate(parts: string[], order: Order, languages: () => ReadonlySet<string>): PrintedDate {
  const at = order.indexOf("M");
  const spelt = monthsNamed(parts[at]!, languages).map((month) => parts.with(at, String(month)));
  return printedDate(spelt, [order], "name");
}

function printedDate(
  choices: readonly (readonly string[])[],
  orders: readonly Order[],
  separator: string,
): PrintedDate {
  const readings = choices.flatMap((parts) =>
    orders.flatMap((order) => {
      const [year, month, day] = [..."YMD"].map((letter) => parts[order.indexOf(letter)]!);
      const iso = isoDate(year!, month!, day!);
      return iso ? [{ order, iso }] : [];
    }),
  );
  return { separator, fullYear: choices.flat().some((part) => part.length === 4), readings };
}

/** Two-digit years run from 1950 to 2049, whatever today's date. */
function isoDate(year: string, month: string, day: string): string | undefined {
  const full = year.length === 2 ? Number(year) + (Number(year) < 50 ? 2000 : 1900) : Number(year);
  if (full < 1800 || full > 2199 || day.length > 2) return undefined;
  const date = new Date(Date.UTC(full, Number(month) - 1, Number(day)));
  return date.getUTCMonth() === Number(month) - 1 ? date.toISOString().slice(0, 10) : undefined;
}
