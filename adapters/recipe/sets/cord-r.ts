import { centreY, enclose, height } from "../../../src/document/geometry.ts";
import type { Word } from "../../../src/document/types.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Sample } from "../../../src/training/sample.ts";
import { type Item, itemLessons, rowsLessons } from "./items.ts";
import { keyLesson, labelledPairs } from "./keys.ts";
import { absentLessons, classLessons, type Facts, factLessons, fieldLesson } from "./lessons.ts";
import { once } from "./once.ts";
import { Sheet, wordsOf } from "./sheet.ts";

/** CORD's category for each field. */
export const CORD_TOTALS = {
  subtotal: "sub_total.subtotal_price",
  tax: "sub_total.tax_price",
  service: "sub_total.service_price",
  discount: "sub_total.discount_price",
  total: "total.total_price",
  cash: "total.cashprice",
  change: "total.changeprice",
  card: "total.creditcardprice",
} as const;

const PRICE = /^(?:rp\.?|@|[:=x])*(-?(?:\d{1,3}(?:[.,]\d{3})+(?:[.,]\d\d)?|\d{3,}(?:[.,]\d\d)?|0(?:[.,]00)?))[.,-]*$/i;
const QUANTITY = /^[x(]?(\d{1,2}(?:[.,]0+)?)[x)]?$/i;

type Entity = readonly Word[];

const readOnce = once(readCord);

export function cordR(receipt: LabelledDocument, random: Random): Sample[] {
  const sheet = new Sheet(receipt.pages[0]!);
  const { facts, items } = readOnce(receipt);
  const lessons = [
    ...factLessons(sheet, facts, random),
    ...random
      .sample(labelledPairs(sheet, Object.values(facts)), random.int(0, 1))
      .map((pair) => keyLesson(pair, random)),
    ...rowsLessons(items, random),
    ...itemLessons(items, 2, random),
  ];
  if (lessons.length < 2) return [];
  // The makers blurred most headers. Where every word has a category, a field with no category is not there.
  if (receipt.pages[0]!.segments.every(({ label }) => label !== "other")) {
    const unprinted = (["subtotal", "tax", "change"] as const).filter((field) => !receipt.fields![CORD_TOTALS[field]]);
    const doubtful = /sub|tax|pb|pp?n|pajak|vat|chang|kemb/i.test(sheet.text);
    const absent = ["merchant", "address", ...(doubtful ? [] : unprinted)] as const;
    lessons.push(...random.sample(absent, 1).map((field) => fieldLesson(field, null, random)));
  }
  lessons.push(...absentLessons(sheet, ["date", "time", "phone", "tip", "service", "discount"], 1, random));
  return [{ page: sheet.page, lessons: [...lessons, ...classLessons("receipt", ["invoice", "form"], random)] }];
}

/** The totals without their printed keys, and the items where all of them line up. */
export function readCord(receipt: LabelledDocument): { facts: Facts; items: Item[] } {
  const facts: Facts = {};
  for (const [field, category] of Object.entries(CORD_TOTALS)) {
    const [entity, second] = entitiesOf(receipt, category);
    const value = entity && !second && numberIn(entity, PRICE);
    if (value) facts[field as keyof typeof CORD_TOTALS] = value;
  }
  return { facts, items: itemsOf(receipt) };
}

/** Finds the words of a category's entities, which the source gives only as text. From top to bottom. */
function entitiesOf({ pages, fields }: LabelledDocument, category: string): Entity[] {
  const labelled = (name?: string) => pages[0]!.segments.filter(({ label }) => label === name).flatMap(wordsOf);
  const free = [...labelled(category).sort((a, b) => a.box[1] - b.box[1]), ...labelled(undefined)];
  const entities = ((fields![category] ?? []) as string[]).map((text) => {
    const words: Word[] = [];
    for (const token of text.split(" ")) {
      const gap = ({ box }: Word) => (words[0] ? Math.abs(box[1] - words.at(-1)!.box[1]) : 0);
      const [word] = free.filter((candidate) => candidate.text === token).sort((a, b) => gap(a) - gap(b));
      if (!word) return [];
      words.push(...free.splice(free.indexOf(word), 1));
    }
    return words;
  });
  return entities.sort((a, b) => (a[0]?.box[1] ?? 0) - (b[0]?.box[1] ?? 0));
}

/** The entity's one number, with the words before it as its label. */
function numberIn(entity: Entity, pattern: RegExp): Copied | undefined {
  const [word, second] = entity.filter(({ text }) => pattern.test(text));
  if (!word || second || word !== entity.findLast(({ text }) => /\d/.test(text))) return undefined;
  const key = entity.slice(0, entity.indexOf(word));
  // A number that the OCR split in two.
  if (/^[\d.,]*[.,]$/.test(key.at(-1)?.text ?? "") || (key.length > 0 && /^0\d/.test(word.text))) return undefined;
  const label = key.filter(({ text }) => /[a-z]{2}/i.test(text) && !/^rp\.?$/i.test(text)).map(({ box }) => box);
  return { text: pattern.exec(word.text)![1]!, boxes: [word.box], ...(label[0] && { label: enclose(label) }) };
}

function itemsOf(receipt: LabelledDocument): Item[] {
  const names = entitiesOf(receipt, "menu.nm");
  if (names.some((name) => name.length === 0) || receipt.fields!["menu.sub.price"]) return [];
  const column = (category: string, pattern: RegExp) => {
    const cells = entitiesOf(receipt, category).map((entity) => numberIn(entity, pattern));
    if (cells.length === 0) return names.map(() => (hasStrayNumber(receipt, names) ? undefined : null));
    const inLine = cells.length === names.length && cells.every((cell, i) => !cell || near(names[i]!, cell));
    return inLine ? cells.map((cell) => cell && { text: cell.text, boxes: cell.boxes }) : [];
  };
  const [quantities, prices] = [column("menu.cnt", QUANTITY), column("menu.unitprice", PRICE)];
  const amounts = column("menu.price", PRICE);
  const items = names.map((name, i) => ({
    description: { text: name.map(({ text }) => text).join(" "), boxes: name.map(({ box }) => box) },
    quantity: quantities[i],
    unitPrice: prices[i],
    amount: amounts[i],
  }));
  return items.every(({ amount }) => amount) ? items : [];
}

function near(name: Entity, { boxes }: Copied): boolean {
  return name.some(({ box }) => Math.abs(centreY(box) - centreY(boxes![0]!)) < 2.5 * height(box));
}

/** Whether a number with no category sits among the items, and so may be a cell that lost its label. */
function hasStrayNumber({ pages }: LabelledDocument, names: readonly Entity[]): boolean {
  const strays = pages[0]!.segments.filter(({ label, text }) => label === "other" && /^\W*x?\d/i.test(text));
  return strays.some(({ text, box }) => names.some((name) => near(name, { text, boxes: [box] })));
}
