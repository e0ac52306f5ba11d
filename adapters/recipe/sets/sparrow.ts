import { height, width } from "../../../src/document/geometry.ts";
import type { Segment } from "../../../src/document/types.ts";
import type { LabelledDocument, LabelledSegment } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Sample } from "../../../src/training/sample.ts";
import { type Item, itemLessons, rowsLessons } from "./items.ts";
import { absentLessons, classLessons, copied, type Facts, factLessons } from "./lessons.ts";
import { Sheet } from "./sheet.ts";
import { wrap } from "./typeset.ts";

const LINE_HEIGHT = 42;
const LAST_ADDRESS_LINE = / (?=(?:(?:North|East|West|South|New|Lake|Port) )?\w+,? [A-Z]{2} \d{5}$)/;

/** Every invoice has the same layout, so most give one part: the head, or some items and the totals. */
export function sparrow({ pages, fields }: LabelledDocument, random: Random): Sample[] {
  const page = pages[0]!;
  const names = [String(fields!.seller), String(fields!.buyer)];
  const segments = page.segments.flatMap((segment) => linesOf(segment, names));
  const top = (name: string) => segments.find(({ text, label }) => (label ?? text) === name)?.box[1];
  const [itemsTop, summaryTop] = [top("ITEMS"), top("SUMMARY")];
  if (!itemsTop || !summaryTop) return [];
  const whole = random.chance(0.35);
  const head = whole || random.chance(0.35);
  const cut = (top(`item_desc items_row${random.int(3, 6)}`) ?? summaryTop) - LINE_HEIGHT / 2;
  const kept = segments.filter(
    ({ box: [, y] }) => whole || (head ? y < itemsTop : (y >= itemsTop && y < cut) || y >= summaryTop),
  );
  const sheet = new Sheet({ width: page.width, height: page.height, segments: kept });
  const read = (label: string, from = 0, to?: number) =>
    wholeText(sheet.with(kept.filter((segment) => segment.label === label).slice(from, to)));
  const items = itemsOf(read);
  const lessons = [
    ...factLessons(sheet, factsOf(read), random),
    ...(items.every(({ amount }) => amount) ? rowsLessons(items, random) : []),
    ...itemLessons(items, 2, random),
    ...absentLessons(sheet, ["dueDate", "orderNumber", "email", "discount", "shipping", "fax"], 1, random),
    ...(head ? classLessons("invoice", ["receipt", "contract", "form"], random, 0.4) : []),
  ];
  return [{ page: sheet.page, lessons }];
}

type Reader = (label: string, fromLine?: number, toLine?: number) => Copied | undefined;

function wholeText(sheet: Sheet): Copied | undefined {
  return sheet.match(/[^$\s][\s\S]*/).map((span) => copied(span))[0];
}

function factsOf(read: Reader): Facts {
  return {
    invoiceNumber: read("invoice_no"),
    issueDate: read("invoice_date"),
    seller: read("seller", 0, 1),
    buyer: read("client", 0, 1),
    sellerAddress: read("seller", 1),
    buyerAddress: read("client", 1),
    taxId: read("seller_tax_id"),
    buyerTaxId: read("client_tax_id"),
    iban: read("iban"),
    subtotal: read("total_net_worth"),
    tax: read("total_vat"),
    total: read("total_gross_worth"),
  };
}

function itemsOf(read: Reader): Item[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].flatMap((row) => {
    const [description, quantity, unitPrice, amount] = ["desc", "qty", "net_price", "net_worth"].map((column) =>
      read(`item_${column} items_row${row}`),
    );
    return description ? [{ description, quantity, unitPrice, amount }] : [];
  });
}

/** The source merged each labelled value into one segment. This sets it in lines again. */
function linesOf(
  { text, box, label, group }: LabelledSegment,
  names: readonly string[],
): (Segment & { label?: string })[] {
  const name = /^(seller|client)$/.test(label ?? "") && names.find((candidate) => text.startsWith(`${candidate} `));
  const lines = name
    ? [name, ...text.slice(name.length + 1).split(LAST_ADDRESS_LINE, 2)]
    : fit(text, label ? Math.max(1, Math.round(height(box) / LINE_HEIGHT)) : 1);
  if (name && lines.join(" ") !== text) lines.splice(1, 2, ...fit(text.slice(name.length + 1), 2));
  const [longest, pitch] = [Math.max(...lines.map((line) => line.length)), height(box) / lines.length];
  return lines.map((line, i) => ({
    text: line,
    box: [box[0], box[1] + i * pitch, box[0] + (width(box) * line.length) / longest, box[1] + (i + 1) * pitch],
    label: label?.startsWith("item_") ? `${label} ${group}` : label,
  }));
}

/** Breaks text at the narrowest width that needs no more than `count` lines. */
function fit(text: string, count: number): string[] {
  for (let columns = Math.ceil(text.length / count); ; columns++) {
    const lines = wrap(text, columns);
    if (lines.length <= count) return lines;
  }
}
