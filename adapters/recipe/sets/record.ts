import { enclose } from "../../../src/document/geometry.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Sample } from "../../../src/training/sample.ts";
import { absentKeyLessons, keyLesson } from "./keys.ts";
import { Sheet } from "./sheet.ts";
import { setGrid } from "./typeset.ts";

export type Entry = readonly [key: string, value: string];

/** Keys and values set as a form of one to four columns, with each value beside or below its key. Some are blank. */
export function recordSample(entries: readonly Entry[], otherKeys: readonly string[], random: Random): Sample {
  const below = random.chance(0.45);
  const across = below ? random.int(2, 4) : random.int(1, 3);
  const [colon, capitals] = [random.chance(below ? 0.4 : 0.75) ? ":" : "", random.chance(0.35)];
  const grid = Array.from({ length: Math.ceil(entries.length / across) * (below ? 2 : 1) }, () =>
    Array<string>(across * (below ? 1 : 2)).fill(""),
  );
  const places = entries.map(([key, value], index) => {
    const [down, along] = [Math.floor(index / across), index % across];
    const [row, column] = below ? [2 * down, along] : [down, 2 * along];
    const [valueRow, valueColumn] = below ? [row + 1, column] : [row, column + 1];
    grid[row]![column] = (capitals ? key.toUpperCase() : key) + colon;
    grid[valueRow]![valueColumn] = random.chance(0.05) ? "" : value;
    return { row, column, valueRow, valueColumn };
  });
  const { page, cells } = setGrid(grid, random, { flush: true, apart: (row) => below && row % 2 === 0 });
  const lessons = random.sample(places, 9).map(({ row, column, valueRow, valueColumn }) => {
    const [key, value] = [cells[row]![column]!, cells[valueRow]![valueColumn]];
    return keyLesson({ key: key.text, reply: value ? { ...value, label: enclose(key.boxes!) } : null }, random);
  });
  return { page, lessons: [...lessons, ...absentKeyLessons(new Sheet(page), otherKeys, 1, random)] };
}
