import { containsCentre } from "../../../../src/document/geometry.ts";
import type { Random } from "../../../../src/training/random.ts";
import type { Sample } from "../../../../src/training/sample.ts";
import type { Names } from "./names.ts";
import { NUMBER, renumbering } from "./numbers.ts";
import { repliesOf, withQuestions, withTexts } from "./rewrite.ts";

const PIECE = new RegExp(`${NUMBER.source}|\\p{L}+`, "gu");
const piecesOf = (text: string): string[] => text.match(PIECE) ?? [];

function casedLike(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return model === model.toLowerCase() ? word : word[0]!.toUpperCase() + word.slice(1);
}

/** Swaps a page's numbers, and names in its replies, alike on the page, in the replies and in the questions. */
export function substitute(sample: Sample, names: Names, numbers: boolean, random: Random): Sample {
  const { segments } = sample.page;
  const replies = repliesOf(sample);
  const printed = new Set(segments.flatMap(({ text }) => piecesOf(text)));
  const copied = new Set(replies.flatMap(({ text }) => piecesOf(text)));
  // A reply that starts or ends inside a piece would no longer be found in it.
  const partial = [...copied].filter((piece) => !printed.has(piece)).map((piece) => piece.toLowerCase());
  const labels = replies.flatMap(({ label }) => (label ? [label] : []));
  const keys = segments.filter(({ box }) => labels.some((label) => containsCentre(label, box)));
  const inKeys = new Set(keys.flatMap(({ text }) => piecesOf(text.toLowerCase())));

  const renumber = renumbering(random);
  const swaps = new Map<string, string>();
  for (const piece of printed) {
    const lower = piece.toLowerCase();
    if (partial.some((part) => lower.includes(part))) continue;
    if (/^\d/.test(piece)) {
      if (numbers) swaps.set(piece, renumber(piece));
    } else if (copied.has(piece) && names.isName(lower) && !inKeys.has(lower) && random.chance(0.7)) {
      swaps.set(lower, names.draw(random));
    }
  }
  const spell = (text: string) =>
    text.replace(PIECE, (piece) => {
      const swap = swaps.get(piece.toLowerCase());
      return swap === undefined ? piece : casedLike(piece, swap);
    });
  return withQuestions(withTexts(sample, spell), spell);
}
