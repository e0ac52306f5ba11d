import { type Order } from "./printed-dates.ts";
/** What a document and the caller say about the order of day, month and year. */
export type DateEvidence = Readonly<{
    /** The order of the caller's locale. */
    given: Order | undefined;
    witnesses: Witnesses;
    /** How strongly the document's places, currency and language speak for each order. */
    support: Readonly<Record<Order, number>>;
    /** The orders that weaker signs suggest, for a document that has no others. */
    hints: readonly Order[];
}>;
type Witnesses = Readonly<{
    /** Days that the document prints in a form with one reading. */
    days: ReadonlySet<string>;
    /** The orders of its numeric dates that have one reading, as `witnessKey` writes them. */
    orders: ReadonlySet<string>;
    /** The orders of its dates with a month's name. */
    spelt: readonly Order[];
}>;
/** Gathers the dates of a document that can be read in one way only, and legends such as "DD/MM/YYYY". */
export declare function witnessesIn(text: string, languages: () => ReadonlySet<string>, support: DateEvidence["support"]): {
    days: Set<string>;
    orders: Set<string>;
    spelt: Order[];
};
/** Every day that a printed text can mean, as `YYYY-MM-DD`. */
export declare function readDate(printed: string, languages: () => ReadonlySet<string>, evidence: () => DateEvidence): string[];
export {};
