import { containsCentre, enclose } from "../../document/geometry.ts";
import { layOutPage } from "../../document/layout.ts";
import type { Box, Page } from "../../document/types.ts";
import type { Random } from "../random.ts";
import type { Copied, Lesson, Sample } from "../sample.ts";
import { spokenBox } from "./task.ts";

export type Region = Readonly<{ kind: string; box: Box }>;

/** A table's cells by row and column, headings included. `null` is an empty cell. */
export type Grid = readonly (readonly (Copied | null)[])[];

const [REGIONS_PER_KIND, RIVAL_KINDS, CELLS] = [2, 4, 6];
const [LONGEST_CELL, LONGEST_LIST] = [60, 160];

/** LayoutLLM's layout analysis: which of `kinds` the region in a box is. Common kinds are asked no more than rare ones. */
export function regionKinds(page: Page, regions: readonly Region[], kinds: readonly string[], random: Random): Sample {
  const phrases = layOutPage(page, 1);
  const words = phrases.flatMap((phrase) => phrase.words);
  const ask = ({ kind, box }: Region): Lesson[] => {
    const inside = words.filter((word) => containsCentre(box, word.box));
    if (inside.length === 0) return [];
    const place = spokenBox(enclose(inside.map(({ upright }) => upright)), phrases);
    const rivals = kinds.filter((other) => other !== kind);
    const options = random.shuffled([kind, ...random.sample(rivals, RIVAL_KINDS)]);
    const reply = { formed: kind, support: box };
    return [{ kind: "choice", question: `What kind of region is at ${place}?`, options, reply }];
  };
  const ofKind = (kind: string): Region[] => regions.filter((region) => region.kind === kind);
  const asked = kinds.flatMap((kind) => random.sample(ofKind(kind), REGIONS_PER_KIND));
  return { page, phrases, lessons: asked.flatMap(ask) };
}

/** LayoutLLM's table understanding: a table's size, and its cells, a row and a column by number, counting from 1. */
export function tableCells(page: Page, grid: Grid, random: Random): Sample {
  const [rows, columns] = [grid.length, grid[0]?.length ?? 0];
  if (columns === 0) return { page, lessons: [] };
  const count = (things: string, number: number): Lesson => ({
    kind: "value",
    question: `How many ${things} does the table have, headings included?`,
    reply: { formed: String(number) },
  });
  const list = (name: string, cells: Grid[number]): Lesson[] =>
    cells.every(Boolean) && cells.map((cell) => cell!.text).join("").length <= LONGEST_LIST
      ? [{ kind: "rows", question: `cells of ${name}`, columns: ["cell"], reply: cells.map((cell) => [cell]) }]
      : [];
  const cells = grid.flatMap((line, row) =>
    line.flatMap((reply, column): Lesson[] =>
      (reply?.text.length ?? 0) <= LONGEST_CELL
        ? [{ kind: "value", question: `What is in row ${row + 1}, column ${column + 1}?`, reply }]
        : [],
    ),
  );
  const [row, column] = [random.int(0, rows - 1), random.int(0, columns - 1)];
  const down = grid.map((line) => line[column]!);
  const lists = [...list(`row ${row + 1}`, grid[row]!), ...list(`column ${column + 1}`, down)];
  return { page, lessons: [count("rows", rows), count("columns", columns), ...random.sample(cells, CELLS), ...lists] };
}
