// Checks the value parsers against labelled training documents, with no model and no locale:
//   node bench/values.ts DATA [--misses]
// The printed text of a label is found by its digits alone, so the parsers do not choose their own cases.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Document } from "../src/document/types.ts";
import { type Parsers, parsersFor } from "../src/tasks/values/parsers.ts";

type Fields = Record<string, unknown>;
type Labelled = Document & { id: string; fields: Fields };
type Case = readonly [kind: keyof Parsers, printed: string | undefined, truth: string | number | undefined];

const [folder, flag] = process.argv.slice(2);
if (!folder) throw new Error("Usage: bench/values.ts DATA [--misses]");

const digitsOf = (text: string) => text.replace(/\D/g, "");
const ascending = (text: string) =>
  String(
    text
      .match(/\d+/g)
      ?.map((part) => Number(part) % 100)
      .sort(),
  );

/** Labels that are numbers and ISO dates. */
function typedCases({ fields, pages }: Labelled): Case[] {
  const text = pages.flatMap((page) => page.segments.map((segment) => segment.text)).join("\n");
  const amounts = text.match(/[$€]?\d+(?:[ .,]\d{3})*[.,]\d\d(?!\d) ?€?/g) ?? [];
  const dates = text.match(/(?<!\d)\d{1,4}[/.-]\d\d?[/.-]\d{2,4}/g) ?? [];
  const labels = [fields, ...((fields.items as Fields[] | undefined) ?? [])].flatMap(Object.values);
  const cases = labels.flatMap((truth): Case[] => {
    if (typeof truth === "number") {
      return [["number", amounts.find((amount) => digitsOf(amount) === digitsOf(truth.toFixed(2))), truth]];
    }
    if (!/^\d{4}-\d\d-\d\d$/.test(String(truth))) return [];
    const [date, other] = new Set(dates.filter((printed) => ascending(printed) === ascending(truth)));
    return other ? [] : [["date", date, truth]];
  });
  return [...cases, ["currency", /[$€]/.exec(text)?.[0], fields.currency as string | undefined]];
}

/** Labels that are printed text. The receipts are Malaysian, so the reference reads them as en-MY does. */
function sroieCases({ fields }: Labelled): Case[] {
  const { date, total } = fields as Record<string, string | undefined>;
  return [
    ["date", date, parsersFor({ pages: [] }, "en-MY").date(date ?? "")[0] ?? "unknown"],
    ["number", total, Number(total?.replace(/[^\d.-]/g, ""))],
  ];
}

/** Labels that are OCR text with its key. Only a well-formed amount in whole rupiah has a known value. */
function cordCases({ fields }: Labelled): Case[] {
  const printed = [fields["total.total_price"] ?? [], fields["menu.price"] ?? []].flat() as string[];
  return printed.map((text) => {
    const whole = /(?<![\d.,:-])([1-9]\d{0,2}(?:[.,]\d{3})+|[1-9]\d{3,})(?:[.,]00)?\D*$/.exec(text)?.[1];
    return ["number", text, whole && Number(digitsOf(whole))];
  });
}

function outcome(readings: readonly (string | number)[], truth: string | number) {
  if (readings.length !== 1) return readings.length > 1 ? "ambiguous" : "unreadable";
  const [value] = readings;
  return (typeof value === "number" ? Math.abs(value) === Math.abs(Number(truth)) : value === truth)
    ? "right"
    : "wrong";
}

const SETS = {
  sroie: sroieCases,
  "cord-r": cordCases,
  srd: typedCases,
  sparrow: typedCases,
  deepform: typedCases,
  "hamri-invoices": typedCases,
};
const table: Record<string, Record<ReturnType<typeof outcome>, number>> = {};
for (const [set, casesOf] of Object.entries(SETS)) {
  for (const line of gunzipSync(readFileSync(join(folder, set, "train.jsonl.gz")))
    .toString()
    .trim()
    .split("\n")) {
    const document: Labelled = JSON.parse(line);
    const parsers = parsersFor(document);
    for (const [kind, printed, truth] of casesOf(document)) {
      if (!printed || truth === undefined) continue;
      const readings = parsers[kind](printed);
      const result = outcome(readings, truth);
      table[`${set} ${kind}`] ??= { right: 0, ambiguous: 0, unreadable: 0, wrong: 0 };
      table[`${set} ${kind}`]![result]++;
      if (flag === "--misses" && result !== "right")
        console.log(set, kind, result, document.id, printed, truth, readings);
    }
  }
}
console.table(table);
