import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Sample } from "../../../src/training/sample.js";
import { anyOf, valueLesson } from "./lessons.js";
import { positions, Sheet } from "./sheet.js";

/** Short paragraphs with many questions, and now and then a question about another article. */
export function squad(paragraph: LabelledDocument, random: Random, all: readonly LabelledDocument[]): Sample[] {
  const sheet = new Sheet(paragraph.pages[0]!);
  if (positions(sheet.page.segments) > 260) return [];
  const lessons = paragraph.questions!.flatMap(({ question, answers }) => {
    const shortest = answers.toSorted((a, b) => a.length - b.length)[0]!.replace(/[.,]$/, "");
    const reply = shortest.length <= 60 && anyOf(sheet.exactly(shortest));
    return reply ? [valueLesson(question.trim(), reply)] : [];
  });
  if (lessons.length < 4) return [];
  const other = random.pick(all);
  const article = ({ id }: LabelledDocument) => id.replace(/-\d+$/, "");
  const unrelated = article(other) !== article(paragraph) && random.chance(0.4);
  const nulls = unrelated ? [valueLesson(random.pick(other.questions!).question.trim(), null)] : [];
  return [{ page: sheet.page, lessons: [...random.sample(lessons, 8), ...nulls] }];
}
