import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Sample } from "../../../src/training/sample.ts";
import { type Item, itemLessons, rowsLessons } from "./items.ts";
import { absentLessons, anyOf, classLessons, copied, type Facts, factLessons, needs } from "./lessons.ts";
import { AMOUNT, amountSpans, datePattern, keyed, keyedFacts } from "./printed.ts";
import { LONGEST, Sheet } from "./sheet.ts";

type Line = Readonly<{ description?: string; quantity?: number; amount?: number }>;
type Fields = Partial<
  Record<"seller" | "address" | "phone" | "issueDate", string> &
    Record<"subtotal" | "tax" | "tip" | "total", number> & { items: Line[] }
>;

export function srd({ pages, fields }: LabelledDocument, random: Random): Sample[] {
  const whole = new Sheet(pages[0]!);
  const labels = fields as Fields;
  const facts = factsOf(whole, labels);
  const items = itemsOf(whole, labels.items ?? []);
  const cells = [...Object.values(facts), ...items.flatMap((item) => Object.values(item))];
  const sheet = whole.crop(
    cells.flatMap((cell) => (cell ? [needs(whole, cell)] : [])),
    LONGEST,
  );
  const kept = items.filter(({ description }) => sheet.holds(description));
  const lessons = [
    ...factLessons(sheet, facts, random),
    ...(kept.length === labels.items?.length ? rowsLessons(kept, random) : []),
    ...itemLessons(kept, 3, random),
  ];
  if (lessons.length < 3) return [];
  lessons.push(...absentLessons(sheet, ["tip", "email", "discount", "service", "dueDate"], 1, random));
  return [{ page: sheet.page, lessons: [...lessons, ...classLessons("receipt", ["invoice", "form"], random)] }];
}

function factsOf(sheet: Sheet, labels: Fields): Facts {
  const first = (text = "") => sheet.find(text).map((span) => copied(span))[0];
  const amount = (value: number | undefined, key: RegExp) =>
    value === undefined ? undefined : keyed(sheet, amountSpans(sheet, value), key);
  const { time, cash, change } = keyedFacts(sheet);
  return {
    total: amount(labels.total, /(?<!sub[ -]?)(grand )?total( due)?|(amount|balance)( due)?/),
    merchant: first(labels.seller),
    date: labels.issueDate ? anyOf(sheet.match(datePattern(labels.issueDate))) : undefined,
    subtotal: amount(labels.subtotal, /sub[ -]?total/),
    tax: amount(labels.tax, /(sales |total )?tax(es)?( ?\(?[\d.]+ ?%\)?| \d\b)?/),
    tip: amount(labels.tip, /tip|gratuity/),
    address: first(labels.address),
    phone: first(labels.phone),
    time,
    cash,
    change,
  };
}

/** The items whose description and amount share a row. The labels infer quantities, so the page decides those. */
function itemsOf(sheet: Sheet, lines: readonly Line[]): Item[] {
  let lastRow = -1;
  return lines.flatMap(({ description = "", quantity, amount = Number.NaN }) => {
    const prices = amountSpans(sheet, amount);
    const name = sheet
      .find(description, 0.8)
      .find(({ row }) => row > lastRow && prices.some((price) => price.row === row));
    if (!name) return [];
    lastRow = name.row;
    const count = sheet.match(`(?<!\\S)${quantity}(?= )`).find(({ end }) => end + 1 === name.start);
    const onlyPrice = sheet.match(AMOUNT).filter(({ row }) => row === name.row).length === 1;
    return {
      description: copied(name),
      quantity: count ? copied(count) : sheet.before(name) === "" && quantity === 1 ? null : undefined,
      unitPrice: onlyPrice && quantity === 1 ? null : undefined,
      amount: copied(prices.findLast(({ row }) => row === name.row)!),
    };
  });
}
