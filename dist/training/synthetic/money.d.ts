import { type Span, type Text } from "./layout.ts";
import { type Pen, type Printed } from "./pen.ts";
export declare const CURRENCY: Readonly<{
    asks: import("./wording/topic.ts").Alternatives;
    about: import("./wording/topic.ts").Alternatives;
    label: import("./wording/topic.ts").Phrase;
}>;
/** How one page writes numbers and money. Amounts are given in hundredths. */
export declare class Money {
    #private;
    constructor(pen: Pen);
    /** A price between the bounds, given in whole dollars or euros, with small ones as likely as large. */
    price(low: number, high: number): number;
    /** The amount rounded to what can be printed. */
    round(amount: number): number;
    /** A quantity or a rate, with its own decimals unless a count is given. */
    number(value: number, decimals?: number): string;
    /** Rank 3 is the total, 2 another sum and 1 a table's cell; 0 never has a symbol. */
    amount(amount: number, rank?: number): Printed;
    /** The currency's symbol, to print in a heading or a label. */
    mark(rank?: number, text?: string): Span;
    /** On pages whose amounts are bare, a label sometimes names the currency. */
    suffix(): Text;
    /** Call last: adds the lessons on the page's currency, from the symbol that is nearest the total. */
    teach(weight?: number): void;
}
