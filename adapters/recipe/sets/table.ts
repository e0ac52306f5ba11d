import { enclose } from "../../../src/document/geometry.ts";
import type { LabelledSegment } from "../../../src/eval/dataset.ts";
import { fieldQuestion } from "../../../src/prompt/query.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Lesson } from "../../../src/training/sample.ts";
import { oneOf, valueLesson } from "./lessons.ts";
import { bare, wordsOf } from "./sheet.ts";

export type Row = readonly (Copied | null)[];

/** The cells of a table whose segments have their row as `group` and start at their column's left edge. */
export function cellsOf(segments: readonly LabelledSegment[]): Row[] {
  const lefts = [...new Set(segments.map(({ box }) => box[0]))].sort((a, b) => a - b);
  const rows = Map.groupBy(segments, ({ group }) => group);
  return [...rows.values()].map((row) =>
    lefts.map((left) => {
      const words = row.filter(({ box }) => box[0] === left).flatMap(wordsOf);
      const value = words.filter(({ text }) => !/^[$€£]$/.test(text));
      const text = value.map((word) => word.text).join(" ");
      return text ? { text: text.replace(/^[$€£](?=[\d(.,)-]+$)/, ""), boxes: value.map(({ box }) => box) } : null;
    }),
  );
}

export function distinct(cells: Row): boolean {
  return (
    cells.every((cell) => cell && bare(cell.text)) &&
    new Set(cells.map((cell) => bare(cell!.text))).size === cells.length
  );
}

/**
 * Asks for cells by their column's heading and their row's cell in column `key`.
 * Templates hold ROW and COLUMN, and may hold KEY for the heading of that column.
 */
export function lookUps(header: Row, rows: readonly Row[], key: number, templates: string, random: Random): Lesson[] {
  const named = rows.filter(
    (row) => row[key] && rows.filter((other) => other[key]?.text === row[key]!.text).length === 1,
  );
  const places = named.flatMap((row) => row.map((cell, column) => ({ name: row[key]!.text, cell, column })));
  const usable = places.filter(({ name, cell, column }) => {
    return column !== key && header[column] && name.length < 50 && (!cell || /^.{0,30}\w.{0,10}$/.test(cell.text));
  });
  return random.sample(usable, 6).map(({ name, cell, column }) => {
    const heading = header[column]!;
    const slots: Record<string, string> = { ROW: name, COLUMN: heading.text, KEY: header[key]?.text ?? "" };
    const question = oneOf(templates, random).replace(/ROW|COLUMN|KEY/g, (slot) => slots[slot]!);
    return valueLesson(
      random.chance(0.5) ? question : question.toLowerCase(),
      cell && { ...cell, label: enclose(heading.boxes!) },
    );
  });
}

/** Asks for a few of the table's columns, if the reply is short. */
export function columnsLessons(names: readonly string[], rows: readonly Row[], random: Random): Lesson[] {
  const chosen = random.sample([...names.keys()], random.int(1, 4));
  if (random.chance(0.7)) chosen.sort((a, b) => a - b);
  const reply = rows.map((row) => chosen.map((column) => row[column]!));
  const length = reply.flat().reduce((sum, cell) => sum + (cell?.text.length ?? 0), 0);
  if (length > 420 || reply.some((row) => row.every((cell) => !cell))) return [];
  const columns = chosen.map((column) => fieldQuestion([names[column]!]));
  return [
    {
      kind: "rows",
      question: oneOf("rows|entries|table|records|items|lines|results|list|data", random),
      columns,
      reply,
    },
  ];
}
