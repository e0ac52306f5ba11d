import { containsCentre } from "../../document/geometry.ts";
import type { Box } from "../../document/types.ts";
import { align } from "../../prompt/align.ts";
import type { Format, PassageWord, Prose } from "../../prompt/format.ts";
import { outOfFrame } from "../../prompt/frame.ts";
import { type Spans, toBytes } from "../../prompt/spans.ts";
import type { Branch } from "./branch.ts";
import { absent, copied, type Finding } from "./finding.ts";
import { writeFreely } from "./formed.ts";

/** The bound in LayTextLLM's own inference. */
export const MAX_PROSE_TOKENS = 512;
/** Log odds for a word that lies in the box which the model wrote. */
const INSIDE = 4;

/** Places a parsed reply on the page. The boxes that the model wrote say which occurrence it read. */
export function groundProse(
  { text, box, region }: ReturnType<Prose["parse"]>,
  spans: Spans,
  probability: number,
): Finding {
  if (text === "") return absent(probability);
  const { words, frames } = spans.passage;
  const isIn = (share: Box | undefined, { word, phrase }: PassageWord): boolean =>
    share !== undefined && containsCentre(outOfFrame(share, frames.get(phrase.page)!), word.box);
  const [found] = align(
    spans,
    text.split(" ").map(toBytes),
    (span) => INSIDE * +isIn(box ?? region, spans.wordOf(span)),
  );
  const support = words.filter((word) => isIn(box ?? region, word));
  const finding: Finding = found
    ? copied(spans, found.spans, probability)
    : { text, probability, derived: true, cited: support.map(({ word, phrase }) => ({ phrase, whole: word, word })) };
  const page = finding.cited[0]?.phrase.page;
  const looked = words.filter((word) => word.phrase.page === page && isIn(region, word));
  return {
    ...finding,
    attended: looked[0] && { ...looked[0].phrase, words: looked.map(({ word }) => word) },
    written: box && page !== undefined ? outOfFrame(box, frames.get(page)!) : undefined,
  };
}

/** Lets the model write its whole reply, for a format in which that holds steps or boxes beside the value. */
export async function readProse(branch: Branch, spans: Spans, format: Format): Promise<Finding> {
  const { text, chances } = await writeFreely(branch, format, MAX_PROSE_TOKENS, () => true);
  // The steps can be worded in many ways, so the product of the chances would say little about the value.
  const typical = Math.exp(chances.reduce((sum, chance) => sum + Math.log(chance), 0) / chances.length);
  return groundProse(format.prose!.parse(text), spans, typical);
}
