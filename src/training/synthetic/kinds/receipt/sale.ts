import { Dates } from "../../dates.ts";
import { type Align, type Block, type Text, within } from "../../layout.ts";
import { Money } from "../../money.ts";
import { code } from "../../names.ts";
import type { Pen } from "../../pen.ts";
import type * as R from "../../wording/receipts.ts";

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

/** Up to `most` different lines that answer nothing, with each "9" in a run of them made a random digit. */
export function tillLines(pen: Pen, line: () => string, most: number): string {
  const lines = new Set(Array.from({ length: pen.random.int(1, most) }, line));
  return pen.cased([...lines].join("\n").replace(/\b9+\b|9{3,}/g, (run) => code(pen, run)));
}
