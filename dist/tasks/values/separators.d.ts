import { type Decimal, type Mark } from "./number.ts";
export declare const hasWholeAmounts: (currencies: ReadonlySet<string>) => boolean;
/**
 * The decimal mark that a document's numbers show.
 * `usual` is the mark of the place that the document comes from, for when they show nothing.
 */
export declare function decimalOf(text: string, currencies: ReadonlySet<string>, usual: Mark | undefined): Decimal;
