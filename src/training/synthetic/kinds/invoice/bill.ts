import { Party } from "../../blocks/parties.ts";
import { Dates } from "../../dates.ts";
import type { Span, Text } from "../../layout.ts";
import { Money } from "../../money.ts";
import { company, person } from "../../names.ts";
import type { Pen } from "../../pen.ts";
import type * as I from "../../wording/invoices.ts";
import { BUYER, SELLER } from "../../wording/parties.ts";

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

const ORDERER = {
  ...BUYER,
  asks: "buyer|buyer name|customer|Who is ordering?|Who is the buyer?",
  about: "Who places the order",
};

export function newBill(pen: Pen): Bill {
  const { random } = pen;
  const type = random.weighted<I.BillType>([
    ["invoice", 74],
    ["creditNote", 6],
    ["quote", 6],
    ["purchaseOrder", 7],
    ["utilityBill", 7],
  ]);
  const [rate, otherRate] = random.shuffled(pen.locale.rates);
  return {
    pen,
    type,
    billed: type === "invoice" || type === "utilityBill",
    money: new Money(pen),
    dates: new Dates(pen),
    rate: rate!,
    otherRate: random.chance(pen.locale.region === "US" ? 0.04 : 0.22) ? otherRate : undefined,
    days: random.pick([7, 10, 14, 30, 30, 60]),
    issuer: new Party(
      pen,
      type === "purchaseOrder" ? ORDERER : SELLER,
      random.chance(0.1) ? person(pen) : company(pen),
    ),
    notes: [],
    foot: [],
  };
}
