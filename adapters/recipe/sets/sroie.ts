import { enclose } from "../../../src/document/geometry.js";
import type { Page } from "../../../src/document/types.js";
import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Copied, Sample } from "../../../src/training/sample.js";
import { absentLessons, anyOf, classLessons, copied, type Facts, factLessons, needs } from "./lessons.js";
import { amountOf, amountSpans, keyedFacts } from "./printed.js";
import { literal, Sheet, type Span } from "./sheet.js";

export function sroie({ pages, fields }: LabelledDocument, random: Random): Sample[] {
  const { company = "", address = "", date = "", total = "" } = fields as Record<string, string | undefined>;
  const whole = new Sheet(random.chance(1 / 3) ? recased(pages[0]!, random) : pages[0]!);
  const extras = keyedFacts(whole);
  const [name, place] = [whole.find(company)[0], whole.find(address, 0.88)[0]];
  const labelled: Facts = {
    merchant: name && copied(name),
    address: place && copied(place),
    date: date ? anyOf(whole.match(`(?<!\\d)${literal(date.replace(/[()]/g, ""))}`)) : undefined,
    total: total ? totalOf(whole, amountOf(total), extras) : undefined,
  };
  const facts = { ...Object.fromEntries(random.sample(Object.entries(extras), 5)), ...labelled };
  const wanted = [...Object.values(labelled), ...Object.values(facts)].flatMap((fact) =>
    fact ? [needs(whole, fact)] : [],
  );
  const sheet = whole.crop([whole.rows[0]!.map((segment) => segment.box), ...wanted], 480);
  const traceless = ["tip", "dueDate", "email", "website", "fax", "phone", "time", "discount", "cashier"] as const;
  const lessons = [
    ...factLessons(sheet, facts, random),
    ...factLessons(sheet, { total: labelled.total }, random),
    ...absentLessons(sheet, traceless, random.int(1, 2), random),
    ...classLessons("receipt", ["contract", "form"], random),
  ];
  return [{ page: sheet.page, lessons }];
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
function recased(page: Page, random: Random): Page {
  const share = random.pick([1, 0.7]);
  const title = (text: string) =>
    text.replace(/\b(?!(?:RM|GST|ID|SR|ZR|AM|PM|MYR)\b)[A-Z]{2,}\b/g, (word) => word[0] + word.slice(1).toLowerCase());
  const segments = page.segments.map(({ text, box }) => ({ text: random.chance(share) ? title(text) : text, box }));
  return { ...page, segments };
}
