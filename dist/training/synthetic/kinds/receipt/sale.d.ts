import { Dates } from "../../dates.js";
import { type Align, type Block, type Text } from "../../layout.js";
import { Money } from "../../money.js";
import type { Pen } from "../../pen.js";
import type * as R from "../../wording/receipts.js";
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
export {};
