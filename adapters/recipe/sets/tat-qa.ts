import type { LabelledDocument, LabelledSegment } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Lesson, Sample } from "../../../src/training/sample.ts";
import { copyableLessons } from "./copyable.ts";
import { classLessons } from "./lessons.ts";
import { LONGEST, positions, Sheet } from "./sheet.ts";
import { cellsOf, columnsLessons, distinct, lookUps, type Row } from "./table.ts";

const TEMPLATES =
  "What was ROW in COLUMN?|What is the ROW for COLUMN?|ROW COLUMN|How much was ROW (COLUMN)?|What was the COLUMN figure for ROW?|In COLUMN, what was ROW?|Give ROW for COLUMN.|ROW in COLUMN|What amount is reported as ROW for COLUMN?|Find the COLUMN value of ROW.";

/** The table by itself and the prose by itself, or the whole page. */
export function tatQa({ pages, questions = [], fields }: LabelledDocument, random: Random): Sample[] {
  const { segments } = pages[0]!;
  const whole = new Sheet(pages[0]!);
  const spans = questions.filter((_, i) => (fields!.questionTypes as string[])[i] === "span");
  const cells = segments.filter(({ group }) => group !== undefined);
  const [table, prose] = [whole.with(cells), whole.with(segments.filter(({ group }) => group === undefined))];
  const worded = spans.filter(({ answers }) => /[a-z]{3}/i.test(answers[0]!));
  const tableLessons = [...copyableLessons(table, spans), ...cellLessons(cells, random)];
  if (random.chance(0.35) && positions(segments) <= LONGEST) {
    const lessons = [...copyableLessons(whole, spans), ...cellLessons(cells, random)];
    if (lessons.length >= 3) return [{ page: whole.page, lessons }];
  }
  const samples = [
    {
      page: table.page,
      lessons: [...tableLessons, ...classLessons("financial report", ["receipt", "invoice"], random)],
    },
    { page: prose.page, lessons: copyableLessons(prose, worded) },
  ];
  return samples.filter(({ page, lessons }) => positions(page.segments) <= Math.min(LONGEST, 200 * lessons.length));
}

/** Look-ups in tables that have one row of distinct years above their figures. */
function cellLessons(cells: readonly LabelledSegment[], random: Random): Lesson[] {
  const table = cellsOf(cells);
  const isHeader = ([, ...headings]: Row) => headings.some((cell) => /^\D*20\d\d$/.test(cell?.text ?? ""));
  const [header, second] = table.filter(isHeader);
  if (!header || second || !distinct(header.slice(1))) return [];
  const body = table.slice(table.indexOf(header) + 1);
  const rows = body.filter(([name, ...figures]) => name && figures.some((cell) => /\d/.test(cell?.text ?? "")));
  const names = ["item", ...header.slice(1).map((cell) => cell!.text)];
  const years = header.map((cell) => (/20\d\d$/.test(cell?.text ?? "") ? cell : null));
  return [
    ...lookUps(years, rows, 0, TEMPLATES, random),
    ...(rows.length === body.length ? columnsLessons(names, rows, random) : []),
  ];
}
