import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Sample } from "../../../src/training/sample.js";
import { valueLesson } from "./lessons.js";
import { positions } from "./sheet.js";
import { cellsOf, columnsLessons, distinct, lookUps } from "./table.js";

const TEMPLATES = "What is the COLUMN of ROW?|What COLUMN is listed for ROW?|ROW COLUMN|Give the COLUMN for ROW.";
/** Answers to these are worked out, even where a cell happens to match. */
const COMPUTED = /how (many|long|much)|number of|total|difference|average|sum\b|combined|amount of/;

export function wtq({ pages, questions = [] }: LabelledDocument, random: Random): Sample[] {
  const page = pages[0]!;
  if (pages.length > 1 || positions(page.segments) > 400) return [];
  const [header, ...rows] = cellsOf(page.segments);
  if (!header || !distinct(header) || header.some((cell) => cell!.text.length > 24)) return [];
  const asked = questions.flatMap(({ question, answers }) => {
    const [cell, second] = rows.flat().filter((candidate) => candidate?.text === answers[0]);
    return cell && !COMPUTED.test(question) ? [valueLesson(question, second ? { text: cell.text } : cell)] : [];
  });
  const key = header.findIndex((_, column) => {
    const cells = rows.map((row) => row[column]!);
    return distinct(cells) && cells.every(({ text }) => /[a-z]{3}|^\d{4}$/i.test(text));
  });
  if (key < 0) return [];
  const lessons = [
    ...random.sample(asked, 2),
    ...lookUps(header, rows, key, TEMPLATES, random),
    ...columnsLessons(
      header.map((cell) => cell!.text),
      rows,
      random,
    ),
  ];
  return [{ page, lessons }];
}
