import { enclose } from "../../../src/document/geometry.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Sample } from "../../../src/training/sample.ts";
import { withTexts } from "./augment/rewrite.ts";
import { inlinePairs, keyLesson } from "./keys.ts";
import { absentLessons, anyOf, classLessons, copied, type Facts, factLessons } from "./lessons.ts";
import { once } from "./once.ts";
import { amountOf, amountSpans, keyedFacts } from "./printed.ts";
import { literal, Sheet, type Span } from "./sheet.ts";

const TRACELESS = [
  ...(["tip", "tip", "service", "service", "discount", "discount", "dueDate", "email", "website"] as const),
  ...(["fax", "phone", "time", "cashier", "shipping"] as const),
];

/** What a receipt says, read from its capitals. */
const readOf = once(({ pages, fields }: LabelledDocument) => {
  const { company = "", address = "", date = "", total = "" } = fields as Record<string, string | undefined>;
  const whole = new Sheet(pages[0]!);
  const extras = keyedFacts(whole);
  const [name, place] = [whole.find(company)[0], whole.find(address, 0.88)[0]];
  const labelled: Facts = {
    merchant: name && copied(name),
    address: place && copied(place),
    date: date ? anyOf(whole.match(`(?<!\\d)${literal(date.replace(/[()]/g, ""))}`)) : undefined,
    total: total ? totalOf(whole, amountOf(total), extras) : undefined,
  };
  return { whole, labelled, extras, pairs: inlinePairs(whole) };
});

export function sroie(receipt: LabelledDocument, random: Random): Sample[] {
  const { whole, labelled, extras, pairs } = readOf(receipt);
  const lessons = [
    ...factLessons(whole, { ...Object.fromEntries(random.sample(Object.entries(extras), 7)), ...labelled }, random),
    ...factLessons(whole, random.pick([{ total: labelled.total }, { address: labelled.address }]), random),
    ...random.sample(pairs, 3).map((pair) => keyLesson(pair, random)),
    ...absentLessons(whole, TRACELESS, random.int(1, 2), random),
    ...classLessons("receipt", ["contract", "form"], random),
  ];
  const sample = { page: whole.page, lessons };
  return [random.chance(0.4) ? withTexts(sample, titleCase) : sample];
}

/** The labelled total, on the last row that calls it one ahead of the tax summary. */
function totalOf(sheet: Sheet, total: number, { cash, change }: Facts): Copied | undefined {
  const paid = cash && change ? amountOf(cash.text) - amountOf(change.text) : total;
  const named = (span: Span) => /total|am(oun)?t|due|nett?\b|payable/i.test(sheet.before(span));
  // Some labels give the sum before rounding or tax, though the receipt goes on to print what was paid.
  if (Math.abs(paid - total) > 0.005 && amountSpans(sheet, paid).some(named)) return undefined;
  const spans = amountSpans(sheet, total);
  const summary = sheet.match(/summary|analysis|^change/).find(({ row }) => row > (spans[0]?.row ?? 0));
  const other = /sub|excl|qty|item|paid|tender|cash|receiv|suppl|before|pay(ment)?\b/i;
  const span = spans.findLast(
    (at) => named(at) && !other.test(sheet.before(at)) && at.row < (summary?.row ?? Infinity),
  );
  if (!span) return anyOf(spans);
  const label = sheet.span(span.start - sheet.before(span).length, span.start);
  return { ...copied(span), label: enclose(label.boxes) };
}

/** The set is all capitals, which few receipts are. */
function titleCase(text: string): string {
  return text.replace(
    /(?<![A-Z])(?!(?:RM|GST|ID|SR|ZR|AM|PM|MYR)(?![A-Z]))[A-Z]{2,}/g,
    (word) => word[0] + word.slice(1).toLowerCase(),
  );
}
