import type { Source } from "../pack.ts";

/** Each target row costs a product with the whole vocabulary, so a long page gives only a sample of its rows. */
const TARGETS_PER_PAGE = 128;

/** LayTextLLM's layout-aware next-token prediction: pages with no questions, whose own text is the target. */
export function nextToken(pages: Source["draw"]): Pick<Source, "draw" | "nextTokens"> {
  return { draw: (random) => ({ page: pages(random).page, lessons: [] }), nextTokens: TARGETS_PER_PAGE };
}
