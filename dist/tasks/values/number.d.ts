export type Mark = "." | ",";
/** What settles "1.234" and "1,234": the decimal mark, or "none" where amounts are whole and either mark groups. */
export type Decimal = Mark | "none" | undefined;
/** A measure is not an amount, so its three decimals are no sign of thousands. */
export declare const MEASURE: RegExp;
/** Every number that a printed text can mean: none when it is unreadable, several when it is ambiguous. */
export declare function readNumber(printed: string, decimal: () => Decimal): number[];
