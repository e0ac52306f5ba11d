import { type Phrase } from "../document/layout.ts";
/** Words and numbers, without case or accents, cut to a stem's length. Each Han character counts alone. */
export declare function termsOf(text: string): string[];
/** Orders a document's windows by how much they have to do with a question: BM25, without regard to length. */
export declare class Ranking {
    #private;
    add(window: readonly Phrase[]): void;
    /** The windows' indices, likeliest first. The first and the last, where headers and totals stand, win ties. */
    order(question: string): number[];
}
