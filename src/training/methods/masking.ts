import { enclose, height } from "../../document/geometry.ts";
import { type Phrase, textOf } from "../../document/layout.ts";
import type { Box } from "../../document/types.ts";
import type { Random } from "../random.ts";
import type { Lesson } from "../sample.ts";
import { copyOf, printedOnce, quotable, spokenBox, type Task } from "./task.ts";

export const MASK = "[M]";
const [MASKED_SHARE, MOST_MASKS, MOST_LINES_IN_A_BLOCK] = [0.15, 6, 3];
/** Figures cannot be told from their surroundings, so only text with a word in it is masked. */
const WORDY = /\p{L}{3}/u;

/** Draws the `candidates` to mask, on a page of `total` such things. */
const chosen = <T>(candidates: readonly T[], total: number, random: Random): T[] =>
  random.sample(candidates, Math.min(MOST_MASKS, Math.ceil(MASKED_SHARE * total)));

/** Asks for the text that the mask in `masked` stands for. It is no longer on the page, so it is formed. */
function recall(question: string, masked: Phrase, text: string, phrases: readonly Phrase[]): Lesson {
  const support = masked.words.find((word) => word.text === MASK)!.box;
  const reply = { formed: text, support };
  return { kind: "value", question: `${question} ${spokenBox(masked.upright, phrases)}`, reply };
}

/** LayoutLLM's masked text: a word in each of a few phrases gives way to a mask, and is asked for by that phrase's box. */
export const maskedText: Task = (all, random) => {
  const isUnique = printedOnce(all);
  const hideable = ({ words }: Phrase) => words.filter(({ text }) => WORDY.test(text) && isUnique(text));
  const candidates = all.filter((phrase) => hideable(phrase).length > 0);
  const hidden = new Map(chosen(candidates, all.length, random).map((at) => [at, random.pick(hideable(at))]));
  const phrases = all.map((phrase) => ({
    ...phrase,
    words: phrase.words.map((word) => (word === hidden.get(phrase) ? { ...word, text: MASK } : word)),
  }));
  const lessons = [...hidden].map(([phrase, { text }]) =>
    recall("Give the masked word in", phrases[all.indexOf(phrase)]!, text, phrases),
  );
  return { phrases, lessons };
};

/**
 * LayoutLLM's masked position: a few phrases get the box 0, 0, 0, 0, and are asked for by their text.
 * Their words keep their boxes, which the model is not shown, so a source must have every answer's box written.
 */
export const maskedBoxes: Task = (all, random) => {
  const [left, top, right, bottom] = enclose(all.map(({ upright }) => upright));
  // Without a phrase at its far edges the frame would shrink, and the answer lie outside it.
  const inner = quotable(all).filter(({ upright }) => upright[2] < right && upright[3] < bottom);
  const hidden = chosen(inner, all.length, random);
  const origin: Box = [left, top, left, top];
  return {
    phrases: all.map((phrase) => (hidden.includes(phrase) ? { ...phrase, upright: origin } : phrase)),
    lessons: hidden.map(copyOf).map((reply) => ({ kind: "value", question: `Locate "${reply.text}".`, reply })),
  };
};

/** Stacks each phrase on the one that it closely follows in its column. */
function blocksOf(phrases: readonly Phrase[]): Phrase[][] {
  const blocks: Phrase[][] = [];
  for (const phrase of phrases) {
    const [left, top, right] = phrase.upright;
    const follows = ({ row, upright }: Phrase): boolean =>
      row === phrase.row - 1 && upright[0] < right && left < upright[2] && top - upright[3] < 0.6 * height(upright);
    const block = blocks.findLast((lines) => lines.length < MOST_LINES_IN_A_BLOCK && follows(lines.at(-1)!));
    if (block) block.push(phrase);
    else blocks.push([phrase]);
  }
  return blocks;
}

/** DocLLM's block infilling: each of a few blocks gives way to one mask with the block's box, and is written out. */
export const infilling: Task = (all, random) => {
  const [blocks, isUnique] = [blocksOf(all), printedOnce(all)];
  const textIn = (block: readonly Phrase[]): string => textOf(block.flatMap(({ words }) => words));
  const candidates = blocks.filter(
    (block) => WORDY.test(textIn(block)) && block.every(({ words }) => isUnique(textOf(words))),
  );
  const hidden = blocks.length > 1 ? chosen(candidates, blocks.length, random) : [];
  const masks = hidden.map((block): Phrase => {
    const [first, upright] = [block[0]!, enclose(block.map((phrase) => phrase.upright))];
    return { ...first, upright, words: [{ ...first.words[0]!, text: MASK }] };
  });
  const phrases = all.flatMap((phrase) => {
    const index = hidden.findIndex((block) => block.includes(phrase));
    return index < 0 ? [phrase] : hidden[index]![0] === phrase ? [masks[index]!] : [];
  });
  const lessons = hidden.map((block, index) => recall("Fill in the block at", masks[index]!, textIn(block), phrases));
  return { phrases, lessons };
};
