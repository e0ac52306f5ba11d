import { bareDates, type Order, type PrintedDate, printedDates } from "./printed-dates.ts";
import { distinct, plain, prefer } from "./text.ts";

/** What a document and the caller say about the order of day, month and year. */
export type DateEvidence = Readonly<{
  /** The order of the caller's locale. */
  given: Order | undefined;
  witnesses: Witnesses;
  /** How strongly the document's places, currency and language speak for each order. */
  support: Readonly<Record<Order, number>>;
  /** The orders that weaker signs suggest, for a document that has no others. */
  hints: readonly Order[];
}>;

type Witnesses = Readonly<{
  /** Days that the document prints in a form with one reading. */
  days: ReadonlySet<string>;
  /** The orders of its numeric dates that have one reading, as `witnessKey` writes them. */
  orders: ReadonlySet<string>;
  /** The orders of its dates with a month's name. */
  spelt: readonly Order[];
}>;

type Readings = PrintedDate["readings"];

/** How many times its rivals' support an order needs. */
const LEAD = 3;
const ANY = "*";

const LEGENDS: readonly (readonly [RegExp, Order])[] = [
  [/\b(?:dd|tt|jj|gg)([/.-])mm\1(?:yy|jj|aa)/i, "DMY"],
  [/\bmm([/.-])dd\1yy/i, "MDY"],
  [/\b(?:yy|aa)([/.-])mm\1(?:dd|jj)\b/i, "YMD"],
];

const witnessKey = (order: Order, separator: string, year: number | string) => `${order} ${separator} ${year}`;
const yearOf = (iso: string) => Number(iso.slice(0, 4));
const daysOf = (readings: Readings) => distinct(readings.map(({ iso }) => iso));

/** Gathers the dates of a document that can be read in one way only, and legends such as "DD/MM/YYYY". */
export function witnessesIn(text: string, languages: () => ReadonlySet<string>, support: DateEvidence["support"]) {
  const [days, orders, spelt] = [new Set<string>(), new Set<string>(), new Set<Order>()];
  const add = (order: Order, separator: string, year: number | string) =>
    orders.add(witnessKey(order, separator, year)).add(witnessKey(order, ANY, year));
  for (const date of printedDates(text, languages)) {
    const [reading, other] = plausible(date, support.YMD > 0);
    const { order, iso } = reading!;
    const yearLeads = date.fullYear && order === "YMD";
    if (yearLeads || (date.fullYear && !other)) days.add(iso);
    if (yearLeads || other) continue;
    // "12-25-34" may be a bank's sort code, so a short year vouches only for dates near it.
    if (date.separator !== "name") add(order, date.separator, date.fullYear ? ANY : yearOf(iso));
    else if (date.fullYear) spelt.add(order);
  }
  for (const [legend, order] of LEGENDS) {
    const separator = legend.exec(text)?.[1];
    if (separator) add(order, separator, ANY);
  }
  return { days, orders, spelt: [...spelt] } satisfies Witnesses;
}

/** Every day that a printed text can mean, as `YYYY-MM-DD`. */
export function readDate(
  printed: string,
  languages: () => ReadonlySet<string>,
  evidence: () => DateEvidence,
): string[] {
  const text = plain(printed);
  const found = printedDates(text, languages);
  const dates = found.length > 0 ? found : bareDates(text);
  return distinct(
    dates.flatMap((date) => daysOf(daysOf(date.readings).length > 1 ? settle(date, evidence()) : date.readings)),
  );
}

/** A short year comes last, unless something says that it may come first or nothing else is a date. */
function plausible({ readings, fullYear }: PrintedDate, yearMayLead: boolean): Readings {
  return fullYear || yearMayLead ? readings : prefer(readings, ({ order }) => order !== "YMD");
}

/** The readings that the best evidence leaves. Evidence that disagrees with itself leaves them all. */
function settle(date: PrintedDate, evidence: DateEvidence): Readings {
  const { given, witnesses, support } = evidence;
  const witnessed = (separator: string) => (reading: Readings[number]) =>
    [ANY, ...[-1, 0, 1].map((step) => yearOf(reading.iso) + step)].some((year) =>
      witnesses.orders.has(witnessKey(reading.order, separator, year)),
    );
  const swapped = date.readings.find(({ order }) => order === "YDM");
  if (swapped) return witnessed(date.separator)(swapped) ? date.readings : date.readings.filter((r) => r !== swapped);

  const readings = plausible(date, support.YMD > 0);
  const tiers = [
    date.readings.filter(({ order }) => order === given),
    readings.filter(witnessed(date.separator)),
    readings.filter(witnessed(ANY)),
  ];
  const shown = tiers.find((tier) => tier.length > 0);
  if (shown) return shown;

  // The same day may be printed again in a plainer form. Against custom, that may also be chance.
  const customary = byCustom(readings, date.separator, evidence);
  const repeated = date.readings.filter(({ iso }) => witnesses.days.has(iso));
  if (repeated.length === 0) return customary;
  return customary.length > 1 ? repeated : date.readings.filter((r) => customary.includes(r) || repeated.includes(r));
}

function byCustom(readings: Readings, separator: string, { support, hints }: DateEvidence): Readings {
  if (separator === ".") {
    // Countries that put the month first seldom write dates with points.
    const onlyMonthFirst = support.MDY > 0 && support.DMY === 0;
    return onlyMonthFirst ? readings : prefer(readings, ({ order }) => order !== "MDY");
  }
  const best = Math.max(...readings.map(({ order }) => support[order]));
  return prefer(readings, ({ order }) => (best > 0 ? LEAD * support[order] >= best : hints.includes(order)));
}
