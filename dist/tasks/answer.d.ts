import type { Box } from "../document/types.ts";
/** A part of a page, in that page's own units. */
export type Region = Readonly<{
    page: number;
    box: Box;
}>;
/** Words on a page. A value that wraps has one entry for each line. */
export type Evidence = Region & Readonly<{
    text: string;
}>;
/** The three steps of LayoutLLM's LayoutCoT. */
export type Explanation = Readonly<{
    /** A value found by its label, text that stands by itself, an answer that is formed, or none. */
    type: "key-value" | "span" | "derived" | "absent";
    /** Where the model looked: the label and the value together. `null` on a page without text. */
    region: Evidence | null;
    answer: string | null;
}>;
export type Answer = Readonly<{
    /** `null` when the document does not say. */
    text: string | null;
    /** The calibrated chance, from 0 to 1, that `text` is right. */
    confidence: number;
    evidence: readonly Evidence[];
    /** Set when the answer is formed, not copied: yes or no, an option, a count. */
    derived?: true;
    /** With the `coordinates` option: the box that the model wrote after its answer. `evidence` is more exact. */
    coordinates?: Region;
    /** With the `explain` option. */
    explanation?: Explanation;
}>;
