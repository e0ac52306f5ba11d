import type { Box } from "../../../../src/document/types.ts";
import type { Copied, Lesson, Sample } from "../../../../src/training/sample.ts";

/** Every value that a sample's lessons copy. */
export function repliesOf({ lessons }: Sample): Copied[] {
  return lessons
    .flatMap((lesson) => (lesson.kind === "rows" ? lesson.reply.flat() : [lesson.reply]))
    .filter((reply) => reply !== null && "text" in reply);
}

function withReplies(lesson: Lesson, change: (reply: Copied) => Copied): Lesson {
  if (lesson.kind === "rows")
    return { ...lesson, reply: lesson.reply.map((row) => row.map((cell) => cell && change(cell))) };
  return lesson.kind === "value" && lesson.reply && "text" in lesson.reply
    ? { ...lesson, reply: change(lesson.reply) }
    : lesson;
}

/** Moves every box of a page without `words`, and of the replies copied from it. */
export function withBoxes({ page, lessons }: Sample, move: (box: Box) => Box): Sample {
  const moved = ({ text, boxes, label }: Copied): Copied => ({
    text,
    ...(boxes && { boxes: boxes.map(move) }),
    ...(label && { label: move(label) }),
  });
  return {
    page: { ...page, segments: page.segments.map(({ text, box }) => ({ text, box: move(box) })) },
    lessons: lessons.map((lesson) => withReplies(lesson, moved)),
  };
}

/** Respells a page without `words`, and the replies copied from it. */
export function withTexts({ page, lessons }: Sample, spell: (text: string) => string): Sample {
  return {
    page: { ...page, segments: page.segments.map(({ text, box }) => ({ text: spell(text), box })) },
    lessons: lessons.map((lesson) => withReplies(lesson, (reply) => ({ ...reply, text: spell(reply.text) }))),
  };
}

/** Respells the questions and the names of columns. */
export function withQuestions({ page, lessons }: Sample, spell: (text: string) => string): Sample {
  return {
    page,
    lessons: lessons.map((lesson) => ({
      ...lesson,
      question: spell(lesson.question),
      ...(lesson.kind === "rows" && { columns: lesson.columns.map(spell) }),
    })),
  };
}
