import { Party } from "../../blocks/parties.ts";
import { Dates } from "../../dates.ts";
import type { Span, Text } from "../../layout.ts";
import { Money } from "../../money.ts";
import type { Pen } from "../../pen.ts";
import type * as I from "../../wording/invoices.ts";
/** What the parts of one bill share, and what earlier parts leave for later ones to print. */
export type Bill = {
    readonly pen: Pen;
    readonly type: I.BillType;
    /** Whether it asks for payment, as quotes, orders and credit notes do not. */
    readonly billed: boolean;
    readonly money: Money;
    readonly dates: Dates;
    readonly rate: number;
    /** The rate of some of the items, on a bill with two. */
    readonly otherRate?: number;
    /** Days until payment is due. */
    readonly days: number;
    readonly issuer: Party;
    /** Sentences for the end of the page. */
    readonly notes: Text[];
    /** Lines for the foot of the page. */
    readonly foot: Text[];
    /** A sentence above the table. */
    introduction?: Text;
    /** The due date, where it waits to be printed in a sentence with the amount. */
    dueWithAmount?: Span;
    /** The number, due date and amount owed, for parts that repeat them. */
    number?: string;
    due?: string;
    owed?: number;
};
export declare function newBill(pen: Pen): Bill;
