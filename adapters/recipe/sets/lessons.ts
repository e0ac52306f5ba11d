import { enclose } from "../../../src/document/geometry.ts";
import type { Box } from "../../../src/document/types.ts";
import { fieldQuestion } from "../../../src/prompt/query.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Lesson } from "../../../src/training/sample.ts";
import type { Sheet, Span } from "./sheet.ts";
import { type Field, WORDINGS } from "./wordings.ts";

/** What a page says, by field. */
export type Facts = Partial<Record<Field, Copied>>;

export function oneOf(alternatives: string, random: Random): string {
  return random.pick(alternatives.split("|"));
}

export function copied({ text, boxes }: Span, label?: Span): Copied {
  return { text, boxes, ...(label && { label: enclose(label.boxes) }) };
}

/** With several occurrences and nothing to choose between them, any counts. */
export function anyOf(spans: readonly Span[]): Copied | undefined {
  return spans[0] && (spans.length === 1 ? copied(spans[0]) : { text: spans[0].text });
}

/** The boxes that a crop must keep for a value to be read. */
export function needs(sheet: Sheet, { text, boxes, label }: Copied): Box[] {
  return [...(boxes ?? sheet.exactly(text)[0]?.boxes ?? []), ...(label ? [label] : [])];
}

export function valueLesson(question: string, reply: Copied | null): Lesson {
  return { kind: "value", question, reply };
}

const FRAMES =
  "What is @?|What's @?|Find @.|Extract @.|Give me @.|Return @.|Please provide @.|Can you find @?|I need @.|Identify @.|State @.|What is @ in this document?|According to the document, what is @?|Look at the page and report @.";

/** A description that can stand in a sentence. */
function asPhrase(description: string): string | undefined {
  return description.startsWith("The ") ? `the ${description.slice(4)}` : undefined;
}

/** Asks for a field, about half of the time as a schema does and otherwise in words. */
export function fieldLesson(field: Field, reply: Copied | null, random: Random): Lesson {
  const [key, description, question] = WORDINGS[field].map((alternatives) => oneOf(alternatives, random));
  const style = random.float();
  if (style < 0.45) return valueLesson(fieldQuestion([key!], random.chance(0.35) ? description : undefined), reply);
  const phrase = random.chance(0.6) ? asPhrase(description!) : undefined;
  const framed = oneOf(FRAMES, random).replace("@", phrase ?? `the ${fieldQuestion([key!])}`);
  const asked = style < 0.65 ? framed : question!;
  return valueLesson(random.chance(0.15) ? asked.toLowerCase().replace(/[?.]$/, "") : asked, reply);
}

/** A lesson for each fact that is still on the sheet. */
export function factLessons(sheet: Sheet, facts: Facts, random: Random): Lesson[] {
  return Object.entries(facts).flatMap(([field, reply]) =>
    reply && sheet.holds(reply) ? [fieldLesson(field as Field, reply, random)] : [],
  );
}

/** A field is certainly absent from a page on which its pattern matches nothing. */
const TRACES = {
  tip: /tip|grat/i,
  shipping: /ship|freight|deliver|postage|carriage|transport|courier/i,
  service: /serv|svc|srv|s\/c|\bsc\b|ch[ar]*g\b|charge/i,
  discount: /dis[ck]|dsc|sav|promo|pot|less|off\b|vouch|coupon|rebate|-\s?(rm|rp|\$)?\s?\d+[.,]\d|\d-(\s|$)/i,
  phone: /tel|ph\b|phone|h\/?p|call|\d{3}\W{0,3}\d{4}/i,
  fax: /fax|\bf\s?[:.]/i,
  email: /mail|\w ?@ ?[a-z]/i,
  website: /www|http|\.\s?(com|net|org|my|co|tv)/i,
  time: /time|\d\s?:\s?\d\d|\d\s?[ap]m?\b|\d\d \d\d \d\d/i,
  date: /date|tgl|\d[-/.]\d\d?[-/.]\d|\d{6}|\d\W{0,2}(jan|feb|mar|apr|ma[yi]|mei|ju[nl]|a[ug]|sep|o[ck]t|nov|de[cs])|20[012]\d/i,
  cashier: /cashier|csh|kasir|serv|staff|oper|user|by\b|sales\s?[pm]|waiter|host|\bop\b/i,
  dueDate: /due|terms|days|before/i,
  orderNumber: /\bp\W?o\b|order|ref/i,
  iban: /iban|bank|acc|a\/c/i,
  taxId: /gst|vat|npwp|\btin\b|tax\W{0,2}(id|no|reg)|\d{9}|\d{3}\.\d{3}\.\d-/i,
} as const satisfies Partial<Record<Field, RegExp>>;

/** Null lessons for up to `count` of the fields that have left no trace on the sheet. */
export function absentLessons(
  sheet: Sheet,
  fields: readonly (keyof typeof TRACES)[],
  count: number,
  random: Random,
): Lesson[] {
  const absent = fields.filter((field) => !TRACES[field].test(sheet.text));
  return random.sample(absent, count).map((field) => fieldLesson(field, null, random));
}

const OTHER_KINDS = "letter|resume|bank statement|payslip|email|memo|news article|prescription|boarding pass|manual";

/** Now and then, asks what kind of document this is. `rivals` are further kinds that it certainly is not. */
export function classLessons(kind: string, rivals: readonly string[], random: Random, chance = 0.12): Lesson[] {
  if (!random.chance(chance)) return [];
  const wrong = [
    ...rivals.filter(() => random.chance(0.6)),
    ...random.sample(OTHER_KINDS.split("|"), random.int(1, 3)),
  ];
  const options = random.shuffled([kind, ...wrong]);
  return [{ kind: "choice", question: "What kind of document is this?", options, reply: { formed: kind } }];
}
