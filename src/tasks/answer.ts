import type { Box } from "../document/types.js";

/** Words on a page. A value that wraps has one entry for each line. */
export type Evidence = Readonly<{ page: number; box: Box; text: string }>;

export type Answer = Readonly<{
  /** `null` when the document does not say. */
  text: string | null;
  /** The calibrated chance, from 0 to 1, that `text` is right. */
  confidence: number;
  evidence: readonly Evidence[];
  /** Set when the answer is formed, not copied: yes or no, an option, a count. */
  derived?: true;
}>;
