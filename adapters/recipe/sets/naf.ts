import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Sample } from "../../../src/training/sample.js";
import { classLessons, keyLesson } from "./lessons.js";
import { bare, Sheet, wordsOf } from "./sheet.js";

const CLEAN_KEY = /^[A-Z][A-Za-z]{2,}( [A-Za-z']{2,}){0,4}[.:,]?$/;
const CLEAN_VALUE = /^[A-Za-z\d][\w .,'/&#-]{1,40}$/;

/** Keys with exactly one value, where both were transcribed cleanly. */
export function naf({ pages, links = [] }: LabelledDocument, random: Random): Sample[] {
  const page = pages[0]!;
  const byId = new Map(page.segments.map((segment) => [segment.id, segment]));
  const linkedOnce = (id: string | number) => links.filter((link) => link.includes(id)).length === 1;
  const pairs = links.flatMap((link) => {
    const [key, value] = link.map((id) => byId.get(id));
    if (key?.label !== "text" || value?.label !== "field" || !link.every(linkedOnce)) return [];
    if (!CLEAN_KEY.test(key.text) || !CLEAN_VALUE.test(value.text) || / (of|at|on|by|to|in|the)\W?$/i.test(key.text))
      return [];
    if (page.segments.filter(({ text }) => bare(text) === bare(key.text)).length > 1) return [];
    const words = wordsOf(value);
    const reply = { text: words.map(({ text }) => text).join(" "), boxes: words.map(({ box }) => box), label: key.box };
    return [{ key, reply }];
  });
  if (pairs.length < 3) return [];
  const legible = page.segments.filter(({ text }) => /^[ -~]{1,80}$/.test(text));
  const whole = new Sheet({ ...page, segments: legible });
  const sheet = whole.crop(
    pairs.map(({ key, reply }) => [key.box, ...reply.boxes]),
    Math.min(400, 45 * pairs.length),
  );
  const lessons = pairs
    .filter(({ reply }) => sheet.holds(reply))
    .map(({ key, reply }) => keyLesson(key.text, reply, random));
  if (lessons.length < 2) return [];
  return [{ page: sheet.page, lessons: [...lessons, ...classLessons("form", ["receipt", "invoice"], random, 0.2)] }];
}
