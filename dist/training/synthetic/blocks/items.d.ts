import type { Dates } from "../dates.ts";
import { type Block, type Maybe, type Span } from "../layout.ts";
import type { Money } from "../money.ts";
import { type Pen, type Printed } from "../pen.ts";
import { ITEM } from "../wording/trade.ts";
export type ItemColumn = keyof typeof ITEM;
/** One line item: its short name, for questions, and what is printed of it. */
export type Item = Readonly<{
    name: string;
    cents: number;
    rate?: number;
    cells: Partial<Record<ItemColumn, Maybe<Printed>>>;
}>;
export type Good = Readonly<{
    name: string;
    price: number;
    isRepeat?: true;
}>;
type Headers = Partial<Record<ItemColumn, Span>>;
/** Adds the lessons on a list of items: its rows, single cells, counts and follow-ups. */
export declare function teachItems(pen: Pen, items: readonly Item[], headers?: Headers): void;
export type ItemTable = Readonly<{
    block: Block;
    cents: number;
    atOtherRate: number;
}>;
type Ledger = Readonly<{
    pen: Pen;
    money: Money;
    dates: Dates;
    rate: number;
    otherRate?: number;
    sign: number;
    long: boolean;
}>;
/** Names with a price each. Real lists repeat a line, or vary one word of it, which makes a reader lose its place. */
export declare function goods(pen: Pen, count: number, name: () => string, price: () => number): Good[];
/** An invoice's table of items, with its lessons. */
export declare function itemTable(ledger: Ledger, headed: boolean): ItemTable;
export {};
