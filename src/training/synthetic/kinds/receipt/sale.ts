import { Dates } from "../../dates.js";
import { type Align, type Block, type Text, within } from "../../layout.js";
import { Money } from "../../money.js";
import type { Pen } from "../../pen.js";
import type * as R from "../../wording/receipts.js";

type Venue = keyof typeof R.VENUES;
/** What the parts of one receipt share. */
export type Sale = Readonly<{ pen: Pen; venue: Venue; money: Money; dates: Dates }>;

export function newSale(pen: Pen): Sale {
  const venue = pen.random.weighted<Venue>([
    ["shop", 44],
    ["restaurant", 43],
    ["fuel", 7],
    ["parking", 6],
  ]);
  return { pen, venue, money: new Money(pen), dates: new Dates(pen) };
}

export function centred(sale: Sale, text: Text, scale = 1, align: Align = 0.5): Block {
  return within(sale.pen.write(text, { scale, align }), sale.pen.width, align);
}
