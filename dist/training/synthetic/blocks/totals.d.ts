import { type Block } from "../layout.ts";
import type { Money } from "../money.ts";
import { type Field, type Pen } from "../pen.ts";
import { type Phrase, type Topic } from "../wording/topic.ts";
/** The lines under a list of items. Each method prints one, adds its lessons and keeps the running sum. */
export declare class Totals {
    #private;
    readonly fields: Field[];
    readonly pen: Pen;
    readonly money: Money;
    cents: number;
    constructor(pen: Pen, money: Money, cents: number);
    line(topic: Topic, cents: number, weight?: number, rank?: number): Field;
    absent(topic: Topic, weight?: number): void;
    /** With the given probability, a charge that adds to the sum. */
    charge(probability: number, topic: Topic, cents: number, weight?: number): void;
    discount(probability: number): void;
    /** Tax on top of the sum so far, or `included` in it. */
    tax(rate: number, included?: boolean): void;
    total(topic: Topic, label: Phrase): void;
    /** A small table of rate, net amount, tax and gross amount, for tax that the total includes. */
    taxSummary(rate: number, subtotalPrinted: boolean): Block;
    /** Tax on top, worked out for each rate in a table, and then its sum among the totals. */
    taxByRate(shares: readonly (readonly [rate: number, net: number])[]): Block;
}
