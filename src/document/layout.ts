import { centreX, centreY, enclose, sharedHeight, width } from "./geometry.ts";
import { joinWords } from "./phrases.ts";
import { slantOf } from "./slant.ts";
import type { Box, Document, Page } from "./types.ts";
import { type PlacedWord, placeWords } from "./words.ts";

/** Words that stand a space apart on one line: what the model gets one box for. */
export type Phrase = Readonly<{
  page: number;
  /** Its line on the page, from 0 at the top. */
  row: number;
  upright: Box;
  words: readonly PlacedWord[];
}>;

type Run = Pick<Phrase, "upright" | "words">;

/** A phrase is compared with this many of a row's phrases at most. */
const NEIGHBOURS = 32;

/** Whether `box` is level with its nearest neighbour in the row, and not above or below it. */
function belongsTo(row: readonly Run[], box: Box): boolean {
  const distance = (other: Box): number => Math.abs(centreX(other) - centreX(box)) - (width(other) + width(box)) / 2;
  const nearest = row.slice(-NEIGHBOURS).reduce((a, b) => (distance(b.upright) < distance(a.upright) ? b : a)).upright;
  return sharedHeight(nearest, box) >= 0.5 && distance(nearest) > -Math.min(width(nearest), width(box)) / 2;
}

function inRows(runs: readonly Run[]): Run[][] {
  const rows: Run[][] = [];
  for (const run of runs.toSorted((a, b) => centreY(a.upright) - centreY(b.upright) || a.upright[0] - b.upright[0])) {
    const row = rows.at(-1);
    if (row && belongsTo(row, run.upright)) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.upright[0] - b.upright[0]));
}

/** A page's phrases in reading order: rows from the top, each from the left, with the page set upright. */
export function layOutPage(page: Page, number: number): Phrase[] {
  const angle = page.angle ?? 0;
  const asGiven = joinWords(placeWords(page, angle));
  const slant = slantOf(asGiven);
  const phrases = slant === 0 ? asGiven : joinWords(placeWords(page, angle + slant));
  const runs = phrases.map((words) => ({ words, upright: enclose(words.map((word) => word.upright)) }));
  return inRows(runs).flatMap((row, index) => row.map((run) => ({ ...run, page: number, row: index })));
}

export function layOut(document: Document): Phrase[] {
  return document.pages.flatMap((page, index) => layOutPage(page, page.number ?? index + 1));
}

export const textOf = (words: readonly PlacedWord[]): string => words.map((word) => word.text).join(" ");

/** Splits a list wherever `key` changes. */
export function runsOf<T>(items: readonly T[], key: (item: T) => unknown): T[][] {
  const runs: T[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && key(item) === key(items[index - 1]!)) runs.at(-1)!.push(item);
    else runs.push([item]);
  });
  return runs;
}
