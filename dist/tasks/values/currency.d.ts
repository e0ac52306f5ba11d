export declare const withoutCurrency: (text: string) => string;
/** The currencies that a document names beyond doubt. "CAD drawings" names none: a mark needs an amount or a label. */
export declare function namedCurrencies(text: string): Set<string>;
/**
 * The ISO 4217 codes that a printed sign, code or name can stand for.
 * `likely` holds what the document suggests, best evidence first; the first set that fits decides.
 */
export declare function readCurrency(text: string, likely: () => readonly ReadonlySet<string>[]): readonly string[];
