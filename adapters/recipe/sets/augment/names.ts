import type { LabelledDocument } from "../../../../src/eval/dataset.ts";
import type { Random } from "../../../../src/training/random.ts";
import { once } from "../once.ts";
import { WORDINGS } from "../wordings.ts";

/** Words that tell what kind of value they are part of. */
const TELLING = `january february march april june july august september october november december sept
  monday tuesday wednesday thursday friday saturday sunday jalan taman lorong bandar kawasan persiaran berhad
  road avenue blvd drive lane suite floor ground level north south east west city centre center mall plaza park
  enterprise trading restaurant restoran kedai cafe grill hardware bakery market mart group media corp
  senate congress president committee none total`;
const KEPT = new Set(`${TELLING} ${Object.values(WORDINGS).flat().join(" ")}`.toLowerCase().match(/[a-z]+/g));

/** The words of a set that may be swapped, all in lower case. */
export type Names = Readonly<{ isName(word: string): boolean; draw(random: Random): string }>;

/** A name is a word that the set never prints in lower case. Its stand-in is a rare name, or halves of two. */
export const namesOf = once((documents: readonly LabelledDocument[]): Names => {
  const common = new Set(KEPT);
  const counts = new Map<string, number>();
  for (const { text } of documents.flatMap(({ pages }) => pages[0]!.segments)) {
    for (const word of text.match(/\b[A-Za-z]{4,12}\b/g) ?? []) {
      const lower = word.toLowerCase();
      if (word === lower) common.add(lower);
      else counts.set(lower, (counts.get(lower) ?? 0) + 1);
    }
  }
  const rare = [...counts].flatMap(([word, count]) => (count <= 4 && !common.has(word) ? [word] : []));
  return {
    isName: (word) => rare.length > 0 && counts.has(word) && !common.has(word),
    draw(random) {
      const [first, second] = [random.pick(rare), random.pick(rare)];
      if (random.chance(0.6)) return first;
      const head = /^.*?[aeiouy]+[^aeiouy]?/.exec(first)?.[0] ?? first;
      return head + (/[aeiouy].*/.exec(second)?.[0] ?? "");
    },
  };
});
