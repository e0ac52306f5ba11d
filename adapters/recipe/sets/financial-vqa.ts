import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Sample } from "../../../src/training/sample.ts";
import { answerSpans, copyableLessons } from "./copyable.ts";
import { classLessons } from "./lessons.ts";
import { Sheet } from "./sheet.ts";

/** A table's headings and the rows around its answers. Charts need the picture, so they are left out. */
export function financialVqa({ id, pages, questions = [], fields }: LabelledDocument, random: Random): Sample[] {
  if (id.includes("chart")) return [];
  const whole = new Sheet(pages[0]!);
  const read = questions.filter((_, i) => /extractive|layout/.test((fields!.questionTypes as string[])[i]!));
  const headings = whole.rows.slice(0, 6).map((row) => row.map(({ box }) => box));
  const answers = read.map((question) => answerSpans(whole, question.answers[0]).flatMap(({ boxes }) => boxes));
  const sheet = whole.crop([...headings, ...answers], random.int(300, 900));
  const lessons = copyableLessons(
    sheet,
    read.filter((_, i) => sheet.holds({ text: "", boxes: answers[i] })),
  );
  if (lessons.length < 2) return [];
  return [
    { page: sheet.page, lessons: [...lessons, ...classLessons("financial report", ["receipt", "invoice"], random)] },
  ];
}
