import type { LabelledSegment } from "../../../src/eval/dataset.ts";
import { regionKinds, tableCells } from "../../../src/training/methods/regions.ts";
import { withLessons } from "../../../src/training/methods/task.ts";
import type { Source } from "../../../src/training/pack.ts";
import { positions, Sheet } from "./sheet.ts";
import { readPart } from "./splits.ts";
import { cellsOf } from "./table.ts";

/** DocBank has figures without text, stray marks, and glyphs that its PDF reader could not name. */
const isLegible = ({ text }: LabelledSegment): boolean => text.trim().length >= 3 && !text.includes("(cid:");

/** Crops of DocBank's pages, each around a line of a kind that is drawn evenly, since most lines are paragraphs. */
export async function docbankRegions(dataDir: string): Promise<Source["draw"]> {
  const pages = (await readPart(dataDir, "docbank", "train")).flatMap((document) => document.pages);
  const legible = pages.map((page) => ({ ...page, segments: page.segments.filter(isLegible) }));
  const kinds = [...new Set(legible.flatMap(({ segments }) => segments.flatMap(({ label }) => label ?? [])))].sort();
  return withLessons((random) => {
    const kind = random.pick(kinds);
    const isOfKind = ({ label }: LabelledSegment): boolean => label === kind;
    const whole = random.pick(legible.filter(({ segments }) => segments.some(isOfKind)));
    const { page } = new Sheet(whole).crop([[random.pick(whole.segments.filter(isOfKind)).box]]);
    const regions = whole.segments.flatMap((segment) =>
      segment.label && page.segments.includes(segment) ? [{ kind: segment.label, box: segment.box }] : [],
    );
    return regionKinds(page, regions, kinds, random);
  });
}

/** The short tables of WikiTableQuestions, with lessons on their structure. */
export async function wtqCells(dataDir: string): Promise<Source["draw"]> {
  const documents = await readPart(dataDir, "wtq", "train");
  const tables = documents.flatMap(({ pages }) =>
    pages.length === 1 && positions(pages[0]!.segments) <= 400 ? pages : [],
  );
  return withLessons((random) => {
    const page = random.pick(tables);
    return tableCells(page, cellsOf(page.segments), random);
  });
}
