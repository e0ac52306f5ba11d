import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Sample } from "../../../src/training/sample.ts";
import { anyOf, valueLesson } from "./lessons.ts";
import { LONGEST, positions, Sheet } from "./sheet.ts";
import { setProse } from "./typeset.ts";

const textOf = ({ pages }: LabelledDocument): string => pages[0]!.segments.map(({ text }) => text).join(" ");
const articleOf = ({ id }: LabelledDocument): string => id.replace(/-\d+$/, "");

/** A paragraph set anew, now and then among others, and a question about a paragraph that is not there. */
export function squad(paragraph: LabelledDocument, random: Random, all: readonly LabelledDocument[]): Sample[] {
  const others = Array.from({ length: random.chance(0.15) ? random.int(1, 3) : 0 }, () => random.pick(all));
  const shown = random.shuffled([...new Set([paragraph, ...others])]);
  const sheet = new Sheet(setProse(shown.map(textOf), random));
  const lessons = shown
    .flatMap(({ questions = [] }) => questions)
    .flatMap(({ question, answers }) => {
      // Of the annotators' answers, the one that most of them gave, and of those the shortest.
      const votes = (answer: string) => answers.filter((other) => other === answer).length;
      const best = answers.toSorted((a, b) => votes(b) - votes(a) || a.length - b.length)[0]!.replace(/[.,]$/, "");
      const reply = best.length <= 90 && anyOf(sheet.exactly(best));
      return reply ? [valueLesson(question.trim(), reply)] : [];
    });
  if (lessons.length < 2 || positions(sheet.page.segments) > LONGEST) return [];
  const other = random.pick(all);
  const unrelated = shown.every((own) => articleOf(own) !== articleOf(other)) && random.chance(0.3);
  const nulls = unrelated ? [valueLesson(random.pick(other.questions!).question.trim(), null)] : [];
  return [{ page: sheet.page, lessons: [...random.sample(lessons, 10), ...nulls] }];
}
