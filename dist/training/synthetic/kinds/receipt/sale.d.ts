import { Dates } from "../../dates.ts";
import { type Align, type Block, type Text } from "../../layout.ts";
import { Money } from "../../money.ts";
import type { Pen } from "../../pen.ts";
import type * as R from "../../wording/receipts.ts";
type Venue = keyof typeof R.VENUES;
/** What the parts of one receipt share. */
export type Sale = Readonly<{
    pen: Pen;
    venue: Venue;
    money: Money;
    dates: Dates;
}>;
export declare function newSale(pen: Pen): Sale;
export declare function centred(sale: Sale, text: Text, scale?: number, align?: Align): Block;
/** Up to `most` different lines that answer nothing, with each "9" in a run of them made a random digit. */
export declare function tillLines(pen: Pen, line: () => string, most: number): string;
export {};
