import { height } from "../../../src/document/geometry.ts";
import type { Copied } from "../../../src/training/sample.ts";
import { anyOf, copied, type Facts } from "./lessons.ts";
import { level, type Sheet, type Span } from "./sheet.ts";
import type { Field } from "./wordings.ts";

export const AMOUNT = /-?(?<![\d.,]\d|\d[.,]?)\d[\d,]*\.\d\d(?![\d%])/;
const PHONE = /\(?\+?\d[\d() -]{6,14}\d(?!\d)/;
const CODE = /(?<![\w/-])[a-z/-]*\d[\w/-]{2,}(?= [a-z]{3}|$)/;

/** Keys that leave no doubt about the value after them. */
const KEYS: Partial<Record<Field, readonly [key: RegExp, value: RegExp]>> = {
  subtotal: [/\bsub[ -]?total\b/, AMOUNT],
  tax: [
    /^(total (gst|tax)|(gst|tax) (amt|amount|payable|total)|(sales )?tax|gst)( ?@? ?\(?\d+%\)?)?( included in total)?/,
    AMOUNT,
  ],
  cash: [/^cash( tendered| received| paid)?\b/, AMOUNT],
  change: [/^change( due)?\b/, AMOUNT],
  discount: [/^(total )?disc(ount)?\b/, /-?(?<![\d.,])(?!0\.00)\d[\d,]*\.\d\d(?![\d%])/],
  count: [/^total (qty|quantity)\b/, /(?<![\d.,])\d\d?(?![\d.,])/],
  rounding: [/^round(ing)? ?(adj\w*)?\b/, /-?\b0\.0\d\b/],
  service: [/^serv(ice|\.)? (charges?|chg)( ?@? ?\(?\d+%\)?)?/, AMOUNT],
  phone: [/\b(tel|phone)\b\.?( no)?/, PHONE],
  fax: [/\bfax\b\.?( no)?/, PHONE],
  taxId: [/\bgst ?(id|reg)?\.? ?(no)?/, /\b\d{12}\b/],
  invoiceNumber: [/\binv(oice)? ?(no|number|#)/, CODE],
  receiptNumber: [/\breceipt ?(no|#)/, CODE],
  cashier: [/\bcashier ?:/, /\b[a-z]{3,}( [a-z]+)?$/],
};

/** Values that sit level with, and right after, a key that is printed once. */
export function keyedFacts(sheet: Sheet): Facts {
  const facts: Facts = {};
  for (const [field, [key, value]] of Object.entries(KEYS)) {
    const [values, keys] = [sheet.match(value), sheet.match(key)];
    const pairs = keys.flatMap((label) => {
      const next = values.find((span) => span.start >= label.end && span.row === label.row);
      const adjoins = next && /^[ :.#$]*(\(?rm\)?|myr)?[ :]*$/i.test(sheet.text.slice(label.end, next.start));
      const alone = value !== AMOUNT || values.filter((span) => span.row === label.row).length === 1;
      return adjoins && alone && level(label.boxes.at(-1)!, next.boxes[0]!) ? [copied(next, label)] : [];
    });
    if (pairs.length === 1 && (field !== "subtotal" || keys.length === 1)) facts[field as Field] = pairs[0];
  }
  const emails = sheet.match(/[\w.-]+@[a-z][\w-]+(\.[a-z]{2,3})+\b/);
  if (emails.length === 1) facts.email = anyOf(emails);
  const sites = sheet.match(/(https?:\/\/)?www\.(?!facebook)[\w-]+(\.[a-z]{2,3})+(?!\S)/);
  if (sites.length === 1) facts.website = anyOf(sites);
  if (!/sub\W?t/i.test(sheet.text)) {
    const untaxed = /^total( sales| amount| amt)? \(?excl(uding|usive|\.)?( of)? ?(gst|tax)\)?( ?:)?( rm)?/;
    facts.subtotal = keyed(sheet, sheet.match(`(?<=${untaxed.source} )${AMOUNT.source}`), untaxed);
  }
  const times = sheet.match(/(?<![\d:])[012]?\d:[0-5]\d(:[0-5]\d)?( ?[ap]m\b)?(?![\d:])/);
  if (times.length === 1 && !/hour|open|daily|mon/i.test(sheet.lines[times[0]!.row]!)) facts.time = anyOf(times);
  return facts;
}

/** Where an amount is printed, without its currency. */
export function amountSpans(sheet: Sheet, amount: number): Span[] {
  return sheet.match(AMOUNT).filter(({ text }) => Math.abs(amountOf(text) - amount) < 0.005);
}

export function amountOf(text: string): number {
  return Number(text.replace(/[^\d.-]/g, ""));
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** A pattern for an ISO date as it is printed in the United States. */
export function datePattern(iso: string): string {
  const [year, month, day] = iso.split("-").map(Number) as [number, number, number];
  const [y, m, d, name] = [`(?:20)?${String(year).slice(2)}`, `0?${month}`, `0?${day}`, `${MONTHS[month - 1]}[a-z]*`];
  return `(?<!\\d)(?:${m}[-/.]${d}[-/.]${y}|${name}\\.? ?${d}[,' ]+${y}|${d}[- ]${name}[- ]${y}|${iso})(?!\\d)`;
}

/** The first occurrence that has a matching key right before it or right above it. */
export function keyed(sheet: Sheet, spans: readonly Span[], key: RegExp): Copied | undefined {
  const keys = sheet.match(key);
  const beside = (label: Span, span: Span) =>
    label.end <= span.start && /^[ :.#$]*$/.test(sheet.text.slice(label.end, span.start));
  const above = ({ boxes }: Span, { boxes: [box] }: Span) =>
    boxes.some(
      ([left, top, right]) => left < box![2] && right > box![0] && top < box![1] && box![1] - top < 2.5 * height(box!),
    );
  for (const names of [beside, above]) {
    for (const span of spans) {
      const label = keys.find((candidate) => names(candidate, span));
      if (label) return copied(span, label);
    }
  }
  return undefined;
}
