import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Lesson, Sample } from "../../../src/training/sample.ts";
import { valueLesson } from "./lessons.ts";
import { once } from "./once.ts";
import { type Entry, recordSample } from "./record.ts";
import { bare, LONGEST, positions } from "./sheet.ts";
import { cellsOf, columnsLessons, distinct, lookUps, type Row } from "./table.ts";
import { setGrid } from "./typeset.ts";

const TEMPLATES =
  'What is the COLUMN of ROW?|What COLUMN is listed for ROW?|ROW COLUMN|Give the COLUMN for ROW.|What is the COLUMN for ROW?|For ROW, what is the COLUMN?|Which COLUMN goes with ROW?|What is in the "COLUMN" column for "ROW"?|COLUMN of ROW|Find the COLUMN where KEY is ROW.|What is the COLUMN when the KEY is ROW?|What is the COLUMN for KEY ROW?';
/** Answers to these are worked out, even where a cell happens to match. */
const COMPUTED =
  /how (many|long|much)|number of|total|difference|average|sum\b|combined|amount of|most|least|est\b|more|less|than|only|same/;

type Table = Readonly<{ header: readonly string[]; rows: readonly (readonly string[])[]; whole: boolean }>;

/** The columns with a short heading of their own and no long cell. */
const tableOf = once(({ pages }: LabelledDocument): Table => {
  const [header = [], ...rows] = cellsOf(pages[0]!.segments).map((row) => row.map((cell) => cell?.text ?? ""));
  const columns = [...header.keys()].filter(
    (column) =>
      /^(?=.*[a-z\d]).{1,32}$/i.test(header[column]!) &&
      header.filter((text) => bare(text) === bare(header[column]!)).length === 1 &&
      rows.every((row) => row[column]!.length <= 90),
  );
  const kept = (row: readonly string[]) => columns.map((column) => row[column]!);
  return {
    header: kept(header),
    rows: rows.map(kept).filter((row) => row.filter(Boolean).length >= 2 && new Set(row).size > 1),
    whole: pages.length === 1 && columns.length === header.length && positions(pages[0]!.segments) <= LONGEST / 2,
  };
});

/** Some of a table's rows and columns set anew, or one row each of a few tables set as a form. */
export function wtq(document: LabelledDocument, random: Random, all: readonly LabelledDocument[]): Sample[] {
  const table = tableOf(document);
  if (table.header.length < 2 || table.rows.length < 2) return [];
  if (random.chance(0.4)) {
    const others = Array.from({ length: random.int(1, 4) }, () => tableOf(random.pick(all)));
    return formOf([table, ...others], tableOf(random.pick(all)).header, random);
  }
  const whole = table.whole && random.chance(0.4);
  const { page, cells } = setGrid(whole ? [table.header, ...table.rows] : excerptOf(table, random), random);
  if (positions(page.segments) > LONGEST) return [];
  const [header, ...rows] = cells as [Row, ...Row[]];
  const keys = [...header.keys()].filter((column) => {
    const own = rows.map((row) => row[column]!);
    return distinct(own) && own.every(({ text }) => /[a-z]{3}|^\d{4}$/i.test(text));
  });
  const key = random.chance(0.7) ? keys[0] : random.pick(keys);
  const names = header.map((cell) => cell!.text);
  const lessons = [
    ...(whole ? random.sample(askedOf(document, rows), 2) : []),
    ...(key === undefined ? [] : lookUps(header, rows, key, TEMPLATES, random)),
    ...columnsLessons(names, rows, random),
  ];
  return lessons.length > 0 ? [{ page, lessons }] : [];
}

function excerptOf({ header, rows }: Table, random: Random): string[][] {
  const count = Math.min(rows.length, random.chance(0.12) ? random.int(12, 30) : random.int(2, 11));
  const first = random.int(0, rows.length - count);
  const columns = random.sample([...header.keys()], random.int(3, 8));
  if (random.chance(0.7)) columns.sort((a, b) => a - b);
  return [header, ...rows.slice(first, first + count)].map((row) => columns.map((column) => row[column]!));
}

function askedOf({ questions = [] }: LabelledDocument, rows: readonly Row[]): Lesson[] {
  return questions.flatMap(({ question, answers }) => {
    const [cell, second] = rows.flat().filter((candidate) => candidate?.text === answers[0]);
    return cell && !COMPUTED.test(question) ? [valueLesson(question, second ? { text: cell.text } : cell)] : [];
  });
}

function formOf(tables: readonly Table[], otherKeys: readonly string[], random: Random): Sample[] {
  const isKey = (text: string) => /^[a-z].*[a-z]{2}/i.test(text);
  const entries = tables.flatMap(({ header, rows }) =>
    (random.pick(rows) ?? []).map((value, column): Entry => [header[column]!, value]),
  );
  const usable = entries.filter(([key, value]) => isKey(key) && /\w/.test(value));
  const unique = [...new Map(usable.map((entry) => [bare(entry[0]).replace(/s$/, ""), entry])).values()];
  return unique.length >= 4 ? [recordSample(unique.slice(0, 24), otherKeys.filter(isKey), random)] : [];
}
