import { height } from "../../../src/document/geometry.js";
import type { Segment } from "../../../src/document/types.js";
import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Copied, Sample } from "../../../src/training/sample.js";
import { absentLessons, anyOf, classLessons, copied, type Facts, factLessons, keyLesson, needs } from "./lessons.js";
import { amountSpans, datePattern, keyed } from "./printed.js";
import { level, Sheet } from "./sheet.js";

type Fields = Partial<
  Record<"contractNumber" | "advertiser" | "flightFrom" | "flightTo", string> & { grossAmount: number }
>;
type Pair = Readonly<{ key: Segment; reply: Copied | null }>;

/** Keys that these forms print above their value, with no colon. */
const HEADINGS =
  /^(Invoice (#|Date|Month|Period)|Alt Order #|Estimate (#|Number)|Product|Property|Account Executive|Sales (Office|Region)|Billing (Calendar|Type)|Demographic|Agency (Code|Ref)|Advertiser (Code|Ref)|Special Handling|Deal #)$/;

/** The top of the first page, and now and then the rows around the gross amount. */
export function deepform({ pages, fields }: LabelledDocument, random: Random): Sample[] {
  const labels = fields as Fields;
  const whole = new Sheet(pages[0]!);
  const facts = factsOf(whole, labels);
  const title = whole.rows[0]?.map(({ box }) => box) ?? [];
  const sheet = whole.crop([...Object.values(facts).flatMap((fact) => (fact ? [needs(whole, fact)] : [])), title], 400);
  const pairs = pairsOf(whole).filter(({ key, reply }) => sheet.holds(reply ?? { text: key.text, boxes: [key.box] }));
  const asked = [
    ...random.sample(
      pairs.filter(({ reply }) => reply),
      7,
    ),
    ...random.sample(
      pairs.filter(({ reply }) => !reply),
      1,
    ),
  ];
  const lessons = [
    ...factLessons(sheet, facts, random),
    ...asked.map(({ key, reply }) => keyLesson(key.text, reply, random)),
  ];
  if (lessons.length < 3) return [];
  const kind = /^(invoice|contract|order)$/im.exec(
    sheet.rows
      .slice(0, 6)
      .flat()
      .map(({ text }) => text)
      .join("\n"),
  );
  lessons.push(...absentLessons(sheet, ["email", "fax", "iban", "dueDate", "website"], 1, random));
  if (kind) lessons.push(...classLessons(kind[0].toLowerCase(), ["receipt"], random, 0.25));
  const totals =
    facts.grossAmount || random.chance(0.6) ? [] : pages.flatMap((page) => totalsOf(new Sheet(page), labels, random));
  return [{ page: sheet.page, lessons }, ...totals.slice(-1)];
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
  const sheet = whole.crop([needs(whole, grossAmount)], 160);
  return [{ page: sheet.page, lessons: factLessons(sheet, { grossAmount }, random) }];
}

/** Keys printed once, each with the value beside or below it, or with `null` where its space is blank. */
function pairsOf(sheet: Sheet): Pair[] {
  const segments = sheet.rows.flat();
  const isKey = ({ text }: Segment) =>
    /:|^(Product \d|Order Flight|Agy Code|Cash.Trade)/.test(text) || HEADINGS.test(text);
  const under = (upper: Segment) =>
    segments.find(
      ({ box }) =>
        Math.abs(box[0] - upper.box[0]) < 12 && box[1] > upper.box[3] - 3 && box[1] < upper.box[3] + 1.1 * height(box),
    );
  return segments.flatMap((key): Pair[] => {
    const colon = /^[A-Z][A-Za-z #]{3,24}:$/.test(key.text);
    if (!(colon || HEADINGS.test(key.text)) || /^(name|and):|total/i.test(key.text)) return [];
    if (sheet.exactly(key.text.replace(":", "")).length !== 1) return [];
    const beside = segments.find(({ box }) => box[0] > key.box[2] && box[0] < key.box[0] + 260 && level(box, key.box));
    const value = colon ? beside : under(key);
    if (!value) return colon && under(key)?.text.endsWith(":") ? [{ key, reply: null }] : [];
    const ambiguous = !colon && beside && !isKey(beside);
    if (isKey(value) || ambiguous || value.text.length > 40) return [];
    const [span] = sheet.with([value]).match(/[^$\s].*/);
    return span ? [{ key, reply: { ...copied(span), label: key.box } }] : [];
  });
}
