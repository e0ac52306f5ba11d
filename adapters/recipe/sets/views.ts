import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import { asList, isRecord } from "../../../src/eval/shape.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied } from "../../../src/training/sample.ts";
import { CORD_TOTALS, readCord } from "./cord-r.ts";
import { bare } from "./sheet.ts";

type Total = keyof typeof CORD_TOTALS;

const TOTALS = Object.keys(CORD_TOTALS) as Total[];
const KEYS: Partial<Record<Total, string>> = { service: "serviceCharge", card: "cardAmount" };

/** CORD's category for each field of `cordView`. */
export const CORD_CATEGORIES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(TOTALS.map((field) => [KEYS[field] ?? field, CORD_TOTALS[field]])),
  "items.*.description": "menu.nm",
  "items.*.quantity": "menu.cnt",
  "items.*.unitPrice": "menu.unitprice",
  "items.*.amount": "menu.price",
};

/** An Indonesian amount, in which either mark sets off thousands. `undefined`, and so unlabelled, if it is not one. */
export function rupiah(text: string): number | undefined {
  const digits = text.replace(/rp\.?|[\sx@:]/gi, "").replace(/^\((.*)\)$/, "-$1");
  const [, whole, cents = "0"] = /^(-?\d{1,3}(?:[.,]\d{3})+|-?\d+)(?:[.,](\d\d?))?[.,]?$/.exec(digits) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/[.,]/g, "")}.${cents}`);
}

/** A `cord-r` receipt with its totals as numbers, and its items where they could be rebuilt. */
export function cordRView(receipt: LabelledDocument): LabelledDocument {
  const { facts, items } = readCord(receipt);
  const number = (cell: Copied | null | undefined) => cell && rupiah(cell.text);
  const rows = items.map(({ description, quantity, unitPrice, amount }) => ({
    description: description.text,
    quantity: number(quantity),
    unitPrice: number(unitPrice),
    amount: number(amount),
  }));
  const totals = Object.fromEntries(TOTALS.map((field) => [KEYS[field] ?? field, number(facts[field])]));
  return { ...receipt, fields: { ...totals, items: rows.length > 0 ? rows : undefined } };
}

/** A `cord` receipt with its parse as flat totals and main items. The parse is complete, so what it lacks is absent. */
export function cordView(receipt: LabelledDocument): LabelledDocument {
  const parse = receipt.fields!;
  const number = (value: unknown) =>
    value === undefined ? null : typeof value === "string" ? rupiah(value) : undefined;
  const totals = TOTALS.map((field) => {
    const [group, key] = CORD_TOTALS[field].split(".") as [string, string];
    const values = asList(parse[group])
      .filter(isRecord)
      .flatMap((members) => asList(members[key]));
    return [KEYS[field] ?? field, values.length > 1 ? undefined : number(values[0])];
  });
  const items = asList(parse.menu)
    .filter(isRecord)
    .map(({ nm, cnt, unitprice, price }) => ({
      description: asList(nm).join(" ") || null,
      quantity: number(cnt),
      unitPrice: number(unitprice),
      amount: number(price),
    }));
  return { ...receipt, fields: { ...Object.fromEntries(totals), items } };
}

/** A `funsd` form with a question for each key that is printed once and has one value. */
export function funsdView(form: LabelledDocument): LabelledDocument {
  const [{ segments }, links] = [form.pages[0]!, form.links!];
  const questions = segments.flatMap(({ id, label, text }) => {
    const values = segments.filter((value) => links.some(([from, to]) => from === id && to === value.id));
    const once = segments.filter((other) => bare(other.text) === bare(text)).length === 1;
    if (label !== "question" || !once || values.length !== 1 || values[0]!.label !== "answer") return [];
    return bare(values[0]!.text)
      ? [{ question: `What is the content in the "${text}" field?`, answers: [values[0]!.text] }]
      : [];
  });
  return { ...form, questions };
}

/** Each form with as many questions as it had, drawn from other forms, about keys that it does not print. */
export function absentKeysView(forms: readonly LabelledDocument[], random: Random): LabelledDocument[] {
  const keyOf = (question: string) => bare(/"(.*)"/.exec(question)?.[1] ?? "");
  const byKey = new Map(forms.flatMap((form) => form.questions!.map(({ question }) => [keyOf(question), question])));
  return forms.map((form) => {
    const text = bare(form.pages.flatMap(({ segments }) => segments.map((segment) => segment.text)).join(""));
    const lacking = [...byKey].filter(([key]) => !text.includes(key));
    const questions = random.sample(lacking, form.questions!.length).map(([, question]) => ({ question, answers: [] }));
    return { ...form, questions };
  });
}
