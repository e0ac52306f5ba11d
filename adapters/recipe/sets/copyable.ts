import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Lesson } from "../../../src/training/sample.ts";
import { anyOf, valueLesson } from "./lessons.ts";
import type { Sheet, Span } from "./sheet.ts";

type Questions = NonNullable<LabelledDocument["questions"]>;

/** Where a financial report prints an answer. An amount is looked for without its currency. */
export function answerSpans(sheet: Sheet, answer = ""): Span[] {
  const text = answer.replace(/^[$€£] ?(?=[\d(.,)-]+( \w+ion)?$)/, "").replace(/\.$/, "");
  return text && text.length <= 120 ? sheet.exactly(text) : [];
}

/** A lesson for each question whose answer the sheet prints. */
export function copyableLessons(sheet: Sheet, questions: Questions): Lesson[] {
  return questions.flatMap(({ question, answers }) => {
    const reply = anyOf(answerSpans(sheet, answers[0]));
    return reply ? [valueLesson(question.trim(), reply)] : [];
  });
}
