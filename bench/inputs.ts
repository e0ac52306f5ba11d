// Reads every file of a folder and compares it with the folder's MANIFEST.json.
// Usage: node bench/inputs.ts FOLDER [--only REGEXP] [--text-formats]
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { enclose } from "../src/document/geometry.ts";
import type { Box, Document, Page, Word } from "../src/document/types.ts";
import { LaytextError } from "../src/errors.ts";
import { readDocument } from "../src/readers/index.ts";

const Size = z.tuple([z.number(), z.number()]);
const Facts = z.object({
  pages: z.number().optional(),
  wordCount: z.number().optional(),
  itemCount: z.number().optional(),
  pageSize: Size.optional(),
  pageSizeFromImage: Size.optional(),
  storedSize: Size.optional(),
  exifOrientation: z.number().optional(),
  probe: z.object({ text: z.string(), page: z.number(), box: z.array(z.number()) }).optional(),
  text: z.string().optional(),
  fields: z.record(z.string(), z.unknown()).optional(),
});
const Entry = z.object({
  path: z.string(),
  password: z.string().optional(),
  notable: z.string().default(""),
  expected: z.array(Facts).default([]),
});
type Facts = z.infer<typeof Facts>;
type Entry = z.infer<typeof Entry>;
type Check = Readonly<{ ok: boolean; note: string }>;

/** A share of the page. The height of a word in a PDF depends on the reader. */
const BOX_TOLERANCE = 0.012;
const PICTURE = /\.(pdf|png|jpe?g|tiff?|webp|heic)$/i;

const squeeze = (text: string): string => text.normalize("NFC").replace(/[\s\p{Cc}]/gu, "");
const textOf = ({ pages }: Document): string =>
  pages.flatMap(({ segments }) => segments.map(({ text }) => text)).join(" ");

function checkPages({ pages }: Document, facts: Facts): Check {
  const stored =
    facts.storedSize && ((facts.exifOrientation ?? 1) > 4 ? facts.storedSize.toReversed() : facts.storedSize);
  const [expected, size] = [facts.pageSize ?? stored, [pages[0]!.width, pages[0]!.height]];
  if (expected && expected.join() !== size.join())
    return { ok: false, note: `${size.join("×")}, not ${expected.join("×")}` };
  const ok = pages.length === (facts.pages ?? pages.length);
  return { ok, note: ok ? `${pages.length}` : `${pages.length}, not ${facts.pages}` };
}

/** Engines count split-off punctuation as words, so a few fewer is right. More would be text read twice. */
function checkWords(document: Document, { wordCount, itemCount }: Facts, { path, notable }: Entry): Check {
  const count = textOf(document).match(/[^\s☐☒]+/g)?.length ?? 0;
  if (wordCount !== undefined) {
    const joins = /google/.test(path);
    return { ok: count <= wordCount && count >= wordCount * (joins ? 0.7 : 1), note: `${count} of ${wordCount}` };
  }
  const segments = document.pages.reduce((sum, page) => sum + page.segments.length, 0);
  // The count includes any empty item, and leaves out table cells.
  if (itemCount !== undefined)
    return { ok: segments >= itemCount - 1, note: `${count} in ${segments} of ${itemCount} items` };
  return { ok: count > 0 || /no text[. ]?(\(|$)/i.test(notable), note: `${count}` };
}

function checkText(document: Document, facts: Facts, { path }: Entry): Check {
  const filled = path.includes("form/") ? Object.values(facts.fields ?? {}).filter((value) => value !== "Off") : [];
  // Totals are labelled without the marks between their digits.
  const plain = (text: string): string => squeeze(text).replace(/[.,]/g, "");
  const wanted = [facts.probe?.text, facts.text, facts.fields?.text, facts.fields?.total, ...filled].filter(
    (text) => typeof text === "string",
  );
  const missing = wanted.filter((text) => !plain(textOf(document)).includes(plain(text)));
  if (missing.length > 0) return { ok: false, note: `no ${missing.join(", ").slice(0, 30)}` };
  return { ok: true, note: wanted.length > 0 ? "found" : "" };
}

/** The boxes of each segment, word or run of a few words that reads as `text`. */
function boxesOf(page: Page, text: string): Box[] {
  const runs = (words: readonly Word[]) =>
    words.flatMap((_, start) => [1, 2, 3].map((size) => words.slice(start, start + size)));
  return page.segments
    .flatMap((segment) => [[segment], ...runs(segment.words ?? [])])
    .filter((run) => squeeze(run.map((word) => word.text).join("")) === squeeze(text))
    .map((run) => enclose(run.map(({ box }) => box)));
}

function checkBox({ pages }: Document, { probe, pageSizeFromImage }: Facts): Check {
  const page = probe && pages[probe.page - 1];
  if (!page) return { ok: !probe, note: "" };
  const size = pageSizeFromImage ?? [page.width, page.height];
  const errorOf = (box: Box) => Math.max(...box.map((edge, at) => Math.abs(edge / size[at % 2]! - probe.box[at]!)));
  const overhangOf = (box: Box) =>
    Math.max(0, ...box.map((edge, at) => (edge / size[at % 2]! - probe.box[at]!) * (at < 2 ? 1 : -1)));
  const exact = boxesOf(page, probe.text).map(errorOf);
  // The probe may be part of a word that the engine split at a hyphen. It must then lie within that word.
  const around = page.segments
    .flatMap(({ words = [] }) => words)
    .filter(({ text }) => text.split("-").includes(probe.text));
  const error = Math.min(...(exact.length > 0 ? exact : around.map(({ box }) => overhangOf(box))));
  return { ok: error <= BOX_TOLERANCE, note: error === Infinity ? "no such word" : error.toFixed(4) };
}

async function judge(folder: string, entry: Entry): Promise<readonly [verdict: string, ...notes: string[]]> {
  const facts: Facts = Object.assign({}, ...entry.expected);
  try {
    const document = await readDocument(join(folder, entry.path), { password: entry.password, threads: 1 });
    const checks = [checkPages, checkWords, checkText, checkBox].map((check) => check(document, facts, entry));
    return [checks.every(({ ok }) => ok) ? "read" : "WRONG", ...checks.map(({ note }) => note), ""];
  } catch (error) {
    if (!(error instanceof LaytextError)) return ["CRASHED", "", "", "", "", String(error)];
    // A refusal is right only for a file that the manifest says has no words.
    const verdict = (facts.wordCount ?? facts.itemCount) === 0 ? "refused" : "WRONG";
    return [verdict, "", "", "", "", `${error.code}: ${error.message}`];
  }
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, "text-formats": { type: "boolean" } },
});
const folder = positionals[0];
if (!folder) throw new Error("Usage: bench/inputs.ts FOLDER [--only REGEXP] [--text-formats]");
const manifest = z
  .object({ files: z.array(Entry) })
  .parse(JSON.parse(await readFile(join(folder, "MANIFEST.json"), "utf8")));
const entries = manifest.files.filter(
  ({ path }) => new RegExp(values.only).test(path) && !(values["text-formats"] && PICTURE.test(path)),
);

console.log("| File | Result | Pages | Words | Text | Box error | Reason |\n|---|---|---|---|---|---|---|");
const totals = new Map<string, number>();
for (const entry of entries) {
  const row = await judge(folder, entry);
  totals.set(row[0], (totals.get(row[0]) ?? 0) + 1);
  console.log(`| ${[entry.path, ...row].join(" | ")} |`);
}
console.log(`\n${entries.length} files: ${[...totals].map(([verdict, count]) => `${count} ${verdict}`).join(", ")}`);
if (totals.has("WRONG") || totals.has("CRASHED")) process.exitCode = 1;
