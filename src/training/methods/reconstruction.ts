import { copyOf, type Task } from "./task.ts";

/** A phrase costs some 30 tokens to write out with its box. */
const MOST_PHRASES = 16;

/** LayoutLLM's text and layout reconstruction: write out a stretch of a page in reading order, with its boxes. */
export const reconstruction: Task = (all, random) => {
  const start = random.int(0, Math.max(0, all.length - MOST_PHRASES));
  const phrases = all.slice(start, start + MOST_PHRASES);
  const reply = phrases.map((phrase) => [copyOf(phrase)]);
  const question = "Write out the document in reading order.";
  return { phrases, lessons: [{ kind: "rows", question, columns: ["text", "box"], reply, boxed: true }] };
};
