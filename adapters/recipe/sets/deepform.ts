import { height } from "../../../src/document/geometry.ts";
import type { Box, Segment } from "../../../src/document/types.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Sample } from "../../../src/training/sample.ts";
import { absentKeyLessons, keyLesson, type Pair } from "./keys.ts";
import { absentLessons, anyOf, classLessons, copied, type Facts, factLessons, needs } from "./lessons.ts";
import { once } from "./once.ts";
import { amountSpans, datePattern, keyed } from "./printed.ts";
import { bare, LONGEST, level, Sheet } from "./sheet.ts";

type Fields = Partial<
  Record<"contractNumber" | "advertiser" | "flightFrom" | "flightTo", string> & { grossAmount: number }
>;
type PlacedPair = Pair & Readonly<{ label: Box }>;

/** Keys that these forms print above or before their value, with no colon. */
const HEADINGS =
  /^(Invoice (#|Date|Month|Period)|Alt Order #|Estimate (#|Number)|Product|Property|Account Executive|Sales (Office|Region)|Billing (Calendar|Type)|Demographic|Agency (Code|Ref)|Advertiser (Code|Ref)|Special Handling|Deal #|Advertiser)$/;
/** Keys that they print only before their value, with no colon. */
const LEADS =
  /^(Order #|Order Flight|Flight Dates|Contract #|Date Entered|Last Modified|Entered By|Salesperson|Order Type|Schedule Dates|External #|Brand|Print Date|Net Total|Commission %|Account Types)$/;
const OTHER_KEYS =
  /:(?!\d)|^(Product \d|Order Brand|Agy Code|Cash.Trade|(Buyer Name|Package Deal|Demo|CO-OP|Agency)$)/i;

const readOf = once(({ pages, fields }: LabelledDocument) => {
  const whole = new Sheet(pages[0]!);
  const pairs = pairsOf(whole);
  const under = (key: string) => pairs.find((pair) => pair.key === key)?.reply ?? undefined;
  const facts: Facts = {
    ...factsOf(whole, fields as Fields),
    invoiceNumber: under("Invoice #"),
    issueDate: under("Invoice Date"),
  };
  const lastPage = pages
    .slice(1)
    .map((page) => new Sheet(page))
    .findLast((sheet) => grossOf(sheet, fields as Fields));
  return { whole, pairs, facts, lastPage };
});

const keysOf = once((all: readonly LabelledDocument[]) => [
  ...new Set(all.flatMap((document) => readOf(document).pairs.map(({ key }) => key))),
]);

/** The first page or its top, and now and then the rows around the gross amount. */
export function deepform(document: LabelledDocument, random: Random, all: readonly LabelledDocument[]): Sample[] {
  const { whole, pairs, facts, lastPage } = readOf(document);
  const title = whole.rows[0]?.map(({ box }) => box) ?? [];
  const sheet = whole.crop(
    [...Object.values(facts).flatMap((fact) => (fact ? [needs(whole, fact)] : [])), title],
    random.chance(0.3) ? LONGEST : random.int(400, 750),
  );
  const shown = pairs.filter(({ key, label, reply }) => sheet.holds(reply ?? { text: key, boxes: [label] }));
  const [filled, blank] = [shown.filter(({ reply }) => reply), shown.filter(({ reply }) => !reply)];
  const lessons = [
    ...factLessons(sheet, facts, random),
    ...[...random.sample(filled, 11), ...random.sample(blank, 1)].map((pair) => keyLesson(pair, random)),
  ];
  if (lessons.length < 3) return [];
  const kind = /^(invoice|contract|order)$/im.exec(
    sheet.rows
      .slice(0, 6)
      .flat()
      .map(({ text }) => text)
      .join("\n"),
  );
  lessons.push(
    ...absentLessons(sheet, ["email", "fax", "iban", "dueDate", "website", "shipping"], 1, random),
    ...absentKeyLessons(sheet, keysOf(all), random.int(0, 1), random),
  );
  if (kind) lessons.push(...classLessons(kind[0].toLowerCase(), ["receipt"], random, 0.25));
  const withTotals = lastPage && !facts.grossAmount && random.chance(0.4);
  return [{ page: sheet.page, lessons }, ...(withTotals ? totalsOf(lastPage, document.fields as Fields, random) : [])];
}

function factsOf(sheet: Sheet, labels: Fields): Facts {
  const { contractNumber, advertiser = "", flightFrom, flightTo } = labels;
  const numbers = contractNumber ? sheet.exactly(contractNumber) : [];
  const names = sheet.find(advertiser, 0.92);
  const facts: Facts = {
    // On an invoice the label is sometimes the invoice's own number, so the printed key must agree.
    contractNumber: keyed(sheet, numbers, /(?<!alt )(contract|order)( ?(#|no|number|\/ rev(ision)?))?/),
    advertiser: keyed(sheet, names, /advertiser( name)?/) ?? anyOf(names),
    grossAmount: grossOf(sheet, labels),
  };
  if (!flightFrom || !flightTo) return facts;
  const [from, to] = [datePattern(flightFrom), datePattern(flightTo)];
  const starts = sheet.match(`${from}(?= ?(-|to) ?${to})`);
  const start = keyed(sheet, starts, /(flight|contract|order) ?(dates?|flight)?/);
  const end = sheet.match(`(?<=${from} ?(-|to) ?)${to}`)[starts.findIndex(({ boxes }) => boxes === start?.boxes)];
  return start && end ? { ...facts, flightFrom: start, flightTo: { ...copied(end), label: start.label } } : facts;
}

function grossOf(sheet: Sheet, { grossAmount }: Fields): Copied | undefined {
  const spans = grossAmount === undefined ? [] : amountSpans(sheet, grossAmount).reverse();
  return keyed(sheet, spans, /(total )?gross( (total|amount|billing))?|grand total/);
}

function totalsOf(whole: Sheet, labels: Fields, random: Random): Sample[] {
  const grossAmount = grossOf(whole, labels);
  if (!grossAmount) return [];
  const sheet = whole.crop([needs(whole, grossAmount)], random.int(120, 320));
  return [{ page: sheet.page, lessons: factLessons(sheet, { grossAmount }, random) }];
}

/** Keys printed once, each with the value beside or below it, or with `null` where its space is blank. */
function pairsOf(sheet: Sheet): PlacedPair[] {
  const segments = sheet.rows.flat();
  const isKey = ({ text }: Segment) => [OTHER_KEYS, HEADINGS, LEADS].some((keys) => keys.test(text));
  const under = (upper: Segment) =>
    segments.find(
      ({ box }) =>
        Math.abs(box[0] - upper.box[0]) < 12 && box[1] > upper.box[3] - 3 && box[1] < upper.box[3] + 1.1 * height(box),
    );
  return segments.flatMap((key): PlacedPair[] => {
    const colon = /^[A-Z][A-Za-z #]{3,24}:$/.test(key.text);
    const leads = colon || LEADS.test(key.text);
    if (!(leads || HEADINGS.test(key.text)) || /^(name|and):|total.*:/i.test(key.text)) return [];
    if (segments.filter(({ text }) => bare(text) === bare(key.text)).length !== 1) return [];
    const beside = segments.find(({ box }) => box[0] > key.box[2] && box[0] < key.box[0] + 260 && level(box, key.box));
    const below = under(key);
    const listed = leads || (below && isKey(below));
    const value = listed ? beside : below;
    const place = { key: key.text, label: key.box };
    if (!value) return colon && below?.text.endsWith(":") ? [{ ...place, reply: null }] : [];
    const ambiguous = !listed && beside && !isKey(beside);
    if (isKey(value) || ambiguous || value.text.length > 50 || /( #| Flight Dates)$/.test(value.text)) return [];
    const [span] = sheet.with([value]).match(/[^$\s].*/);
    return span ? [{ ...place, reply: { ...copied(span), label: key.box } }] : [];
  });
}
