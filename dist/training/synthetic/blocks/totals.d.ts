import { type Block } from "../layout.js";
import type { Money } from "../money.js";
import { type Field, type Pen } from "../pen.js";
import type { Phrase, Topic } from "../wording/topic.js";
/** The lines under a list of items. Each method prints one, adds its lessons and keeps the running sum. */
export declare class Totals {
    #private;
    readonly pen: Pen;
    readonly money: Money;
    cents: number;
    readonly fields: Field[];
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
}
