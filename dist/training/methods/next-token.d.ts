import type { Source } from "../pack.ts";
/** LayTextLLM's layout-aware next-token prediction: pages with no questions, whose own text is the target. */
export declare function nextToken(pages: Source["draw"]): Pick<Source, "draw" | "nextTokens">;
