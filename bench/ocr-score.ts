import type { Segment } from "../src/document/types.ts";

export type PagePair = readonly [found: readonly Segment[], labelled: readonly Segment[]];

/** Micro-averaged F1, from 0 to 1, between each page's two bags of words, in one case. */
export function wordF1(pages: readonly PagePair[], word = /\S+/g): number {
  const bag = (segments: readonly Segment[]) => segments.flatMap(({ text }) => text.toUpperCase().match(word) ?? []);
  let [shared, all] = [0, 0];
  for (const [found, labelled] of pages) {
    const [words, left] = [bag(found), bag(labelled)];
    all += words.length + left.length;
    for (const text of words) if (left.includes(text)) shared += left.splice(left.indexOf(text), 1).length;
  }
  return (2 * shared) / all;
}
