import { layOutPage, type Phrase, textOf } from "../../document/layout.ts";
import type { Box } from "../../document/types.ts";
import { LaytextError } from "../../errors.ts";
import { framesOf, intoFrame } from "../../prompt/frame.ts";
import { spellBox } from "../../prompt/interleaved.ts";
import type { Source } from "../pack.ts";
import type { Random } from "../random.ts";
import type { Copied, Sample } from "../sample.ts";

/** Makes lessons of a page's own text and boxes, and may mask or drop phrases. With no lessons, the page is unfit. */
export type Task = (phrases: readonly Phrase[], random: Random) => Omit<Sample, "page">;

const MOST_DRAWS = 1000;

/** Draws until there is something to teach, since the trainer takes an example without answers for a warm-up. */
export function withLessons(draw: Source["draw"]): Source["draw"] {
  return (random) => {
    for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
      const sample = draw(random);
      if (sample.lessons.length > 0) return sample;
    }
    throw new LaytextError("INVALID_DATASET", `None of ${MOST_DRAWS} pages suits one of the chosen methods.`);
  };
}

/** Draws pages, and teaches `task` in place of their own lessons. */
export function teaching(task: Task, pages: Source["draw"]): Source["draw"] {
  return withLessons((random) => {
    const { page } = pages(random);
    const phrases = layOutPage(page, 1);
    return { page, phrases, ...(phrases.length > 0 ? task(phrases, random) : { lessons: [] }) };
  });
}

/** An upright box among `phrases`, in the digits that the model writes boxes in. */
export const spokenBox = (box: Box, phrases: readonly Phrase[]): string =>
  spellBox(intoFrame(box, framesOf([phrases])[0]!)).trim();

export const copyOf = ({ words }: Phrase): Copied => ({ text: textOf(words), boxes: words.map(({ box }) => box) });

/** Tells whether a text occurs just once among the phrases, in any case and also as a part of a word. */
export function printedOnce(phrases: readonly Phrase[]): (text: string) => boolean {
  const all = textOf(phrases.flatMap(({ words }) => words)).toLowerCase();
  return (text) => all.indexOf(text.toLowerCase()) === all.lastIndexOf(text.toLowerCase());
}

/** The phrases that a question can name by quoting them. */
export function quotable(phrases: readonly Phrase[]): Phrase[] {
  const isUnique = printedOnce(phrases);
  return phrases.filter(({ words }) => words.length <= 6 && isUnique(textOf(words)));
}
