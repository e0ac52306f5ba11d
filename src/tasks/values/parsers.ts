import type { Document } from "../../document/types.ts";
import { type Clue, cluesIn } from "./clues.ts";
import { namedCurrencies, readCurrency } from "./currency.ts";
import { type DateEvidence, readDate, witnessesIn } from "./date.ts";
import { customsOf, decimalMarkOf, localeOf } from "./locale.ts";
import { type Decimal, type Mark, readNumber } from "./number.ts";
import type { Order } from "./printed-dates.ts";
import { decimalOf, hasWholeAmounts } from "./separators.ts";
import { distinct, documentText, once } from "./text.ts";
import { readTime } from "./time.ts";

/** Each gives every value that a printed text can mean: none when it is unreadable, several when it is ambiguous. */
export type Parsers = Readonly<{
  number(text: string): readonly number[];
  date(text: string): readonly string[];
  time(text: string): readonly string[];
  currency(text: string): readonly string[];
}>;

/** Shared by the United States and Canada, whose documents give themselves away by their taxes and postal codes. */
const NORTH_AMERICAN_PHONE = /(?<![\d-])(?:\([2-9]\d\d\) ?|[2-9]\d\d[-.])[2-9]\d\d[-.]\d{4}(?![\d-])/;

/** Parsers for the values of one document. It is studied at most once, and only when a value leaves a doubt. */
export function parsersFor(document: Document, locale?: string): Parsers {
  const given = locale === undefined ? undefined : customsOf(locale);
  const text = once(() => documentText(document));
  const named = once(() => namedCurrencies(text()));
  const clues = once(() => cluesIn(text(), named()));

  const languages = once(() => {
    const regions = clues().flatMap((clue) => clue.regions);
    return new Set(given ? [given.language] : regions.map(({ code }) => localeOf(code).language));
  });

  const currencies = once(() => [named(), new Set(given?.currency ? [given.currency] : []), localCurrencies(clues())]);

  const decimal = once((): Decimal => {
    const likely = currencies().find((codes) => codes.size > 0) ?? new Set<string>();
    if (hasWholeAmounts(likely)) return "none";
    return given?.decimal ?? decimalOf(text(), likely, usualMark(clues()));
  });

  const dates = once((): DateEvidence => {
    const support = supportFrom(clues());
    const witnesses = witnessesIn(text(), languages, support);
    const hints = [...witnesses.spelt];
    if (decimal() === ",") hints.push("DMY");
    if (NORTH_AMERICAN_PHONE.test(text())) hints.push("MDY");
    return { given: given?.order, witnesses, support, hints };
  });

  return {
    number: (printed) => readNumber(printed, decimal),
    date: (printed) => readDate(printed, languages, dates),
    time: readTime,
    currency: (printed) => readCurrency(printed, currencies),
  };
}

function localCurrencies(clues: readonly Clue[]): Set<string> {
  const sources = clues.filter(({ kind }) => kind !== "currency");
  const places = sources.filter(({ kind }) => kind === "place");
  return new Set((places.length > 0 ? places : sources).flatMap(({ regions }) => regions.map((r) => r.currency)));
}

/** The decimal mark of the countries that fit every clue, if they share one. */
function usualMark(clues: readonly Clue[]): Mark | undefined {
  const regions = (clues[0]?.regions ?? []).filter((region) => clues.every((clue) => clue.regions.includes(region)));
  const marks = distinct(regions.map(({ code }) => decimalMarkOf(localeOf(code).baseName)));
  return marks.length === 1 ? marks[0] : undefined;
}

/** A clue supports the orders that all of its countries use. */
function supportFrom(clues: readonly Clue[]): Record<Order, number> {
  const support = { DMY: 0, MDY: 0, YMD: 0, YDM: 0 };
  for (const { regions, weight } of clues) {
    for (const order of regions[0]!.orders) {
      if (regions.every(({ orders }) => orders.includes(order))) support[order] += weight;
    }
  }
  return support;
}
