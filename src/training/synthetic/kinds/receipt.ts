import { fieldBlock, sections } from "../blocks/fields.js";
import { type Item, teachItems } from "../blocks/items.js";
import { Party } from "../blocks/parties.js";
import { Totals } from "../blocks/totals.js";
import { Dates } from "../dates.js";
import {
  type Align,
  type Block,
  beside,
  gridRows,
  joined,
  type Maybe,
  present,
  space,
  span,
  spread,
  stack,
  sum,
  type Text,
  within,
} from "../layout.js";
import { Money } from "../money.js";
import { brand, code, company, food, product, words } from "../names.js";
import { capitalised, type Field, type Pen, printed, spanOf, textOf } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { MERCHANT } from "../wording/parties.js";
import * as R from "../wording/receipts.js";
import { alsoAsked, topic } from "../wording/topic.js";
import * as W from "../wording/trade.js";

type Venue = keyof typeof R.VENUES;
/** Where a line's count and unit price stand: "2 Tea 3.00", "Tea 2 1.50 3.00", "2 x 1.50" above or below. */
type ItemStyle =
  "bare" | "countFirst" | "countAfter" | "columns" | "countColumns" | "below" | "above" | "twoLines" | "amountFirst";

/** A till receipt from a shop, a restaurant, a filling station or a car park. */
export function receipt(pen: Pen): Block {
  return new Receipt(pen).page();
}

class Receipt {
  readonly venue: Venue;
  readonly money: Money;
  readonly dates: Dates;

  constructor(readonly pen: Pen) {
    this.venue = pen.random.weighted<Venue>([
      ["shop", 44],
      ["restaurant", 43],
      ["fuel", 7],
      ["parking", 6],
    ]);
    this.money = new Money(pen);
    this.dates = new Dates(pen);
  }

  page(): Block {
    const { pen } = this;
    const { random } = pen;
    const title = pen.maybe(0.25) && span(pen.cased(pen.say(R.TITLES)));
    teachClass(pen, "receipt", title);
    const head = this.#head();
    const [when, references] = [this.#when(), this.#references()];
    const late = random.chance(0.25);
    const { block, cents } = this.venue === "parking" ? this.#stay() : this.#items();
    const ruled = random.chance(0.15);
    const rule = () => ruled && pen.write(pen.pick("-|=|*").repeat(16), { scale: pen.width / 110 / 2 });
    const sums = this.#totals(cents);
    const smallPrint = pen.maybe(0.2) && this.#centred(this.#smallPrint(), 0.85);
    const thanks = pen.maybe(0.45) && this.#centred(pen.cased(pen.say(W.THANKS)));
    this.money.teach(1.5);
    const opening = stack(random.shuffled([references, !late && when]));
    return sections(
      pen,
      [head, title && this.#centred(title), opening, rule(), block, rule(), ...sums, late && when, smallPrint, thanks],
      12,
    );
  }

  #centred(text: Text, scale = 1, align: Align = 0.5): Block {
    return within(this.pen.write(text, { scale, align }), this.pen.width, align);
  }

  #head(): Block | undefined {
    const { pen } = this;
    const { random } = pen;
    const name = random.chance(0.25) ? company(pen) : pen.say(R.VENUES[this.venue]).replace("{}", brand(pen));
    const merchant = new Party(pen, MERCHANT, name, 1.2, true);
    if (random.chance(0.05)) {
      pen.syllabus.value(MERCHANT, undefined, 4);
      return merchant.noAddress();
    }
    const align = random.pick<Align>([0.5, 0.5, 0.5, 0]);
    const welcome = pen.maybe(0.12) && this.#centred(pen.cased(pen.say(R.WELCOME)), 1, align);
    const top = this.#centred(merchant.name(), random.float(1, 1.7), align);
    const slogan =
      pen.maybe(0.15) && pen.cased(random.chance(0.5) ? capitalised(words(pen, 2, 3)) : `(${code(pen, "99999-A")})`);
    const address = random.chance(0.85)
      ? merchant.address(random.pick(["\n", "\n", ", ", ",\n"]))
      : merchant.noAddress();
    const lines = [slogan, address, ...merchant.lines({ phone: 0.65, fax: 0.06, website: 0.1, taxId: 0.2 })];
    return stack([welcome, top, this.#centred(joined(lines, "\n"), 1, align)]);
  }

  /** The date and the time, labelled or not, together or apart. */
  #when(): Block {
    const { pen, dates } = this;
    const { random, syllabus } = pen;
    const date = random.chance(0.95) && printed(dates.day());
    const time = date && random.chance(0.82) && printed(dates.time());
    if (date && random.chance(0.25)) {
      if (!time) syllabus.value(R.TIME, undefined, 2);
      return fieldBlock(
        pen,
        [pen.field(R.DATE, date, 4), time && pen.field(R.TIME, time, 2)],
        ["pairs", "inline", "columns"],
      );
    }
    const label = date && random.chance(0.3) ? pen.label(R.DATE.label) : undefined;
    syllabus.value(R.DATE, spanOf(date), 4, label);
    syllabus.value(R.TIME, spanOf(time), 2);
    if (date && time) syllabus.followUp(R.DATE, date.value, "And at what time?|What time?", time.value, 0.2);
    const parts = present<Text>([date && [label ? [label, pen.colon, " "] : "", date.text], textOf(time)]);
    if (!label && random.chance(0.12)) parts.reverse();
    if (pen.maybe(0.2)) parts.splice(random.pick([0, 2]), 0, code(pen, "9999|099 99|#999"));
    if (random.chance(0.6)) return this.#centred(joined(parts, " "), 1, random.pick<Align>([0, 0.5, 1]));
    return spread(
      parts.map((part) => pen.write(part)),
      pen.width,
    );
  }

  #references(): Block {
    const { pen, venue } = this;
    const small = () => String(pen.random.int(1, pen.random.pick([6, 40])));
    const dining = venue === "restaurant";
    const fields = [
      pen.optional(0.55, R.RECEIPT_NUMBER, () => code(pen), 1.3),
      pen.optional(0.35, dining ? R.SERVER : R.CASHIER, () => pen.faker.person.firstName()),
      dining && pen.optional(0.45, R.TABLE, small),
      dining && pen.optional(0.25, R.GUESTS, small),
      venue === "shop" && pen.optional(0.2, R.REGISTER, small, 0.6),
      venue === "fuel" && pen.optional(0.8, R.PUMP, small),
      venue === "parking" && pen.optional(0.6, R.PLATE, () => code(pen, "AA99 AAA|A-AA 999|9AAA999")),
    ];
    pen.syllabus.value(W.DUE_DATE, undefined, 0.2);
    pen.syllabus.value(topic("customer name|buyer|Who is the customer?"), undefined, 0.3);
    return fieldBlock(pen, pen.random.shuffled(fields), [
      "pairs",
      "pairs",
      "pairs",
      "inline",
      "columns",
      "justified",
      "header",
      "~runOn",
    ]);
  }

  /** A closing line whose date or amount answers nothing. */
  #smallPrint(): Text {
    const { pen, money } = this;
    if (pen.random.chance(0.5)) return pen.sentence(R.RETURNS, this.dates.day(30));
    return pen.sentence(R.OFFERS, money.amount(money.price(5, 500), 2).text);
  }

  #stay(): { block: Block; cents: number } {
    const { pen, dates } = this;
    const hour = pen.random.int(6, 15);
    teachItems(pen, []);
    const fields = [
      pen.field(R.ENTRY, dates.time(hour), 2),
      pen.field(R.EXIT, dates.time(hour + pen.random.int(1, 7)), 2),
    ];
    return { block: fieldBlock(pen, fields, ["justified", "columns", "header"]), cents: this.money.price(2, 40) };
  }

  #items(): { block: Block; cents: number } {
    const { pen, venue } = this;
    const { random } = pen;
    const usual: readonly (ItemStyle | `~${ItemStyle}`)[] =
      venue === "restaurant"
        ? [
            "countFirst",
            "countFirst",
            "countFirst",
            "countFirst",
            "bare",
            "countAfter",
            "columns",
            "countColumns",
            "twoLines",
            "~amountFirst",
          ]
        : [
            "bare",
            "below",
            "below",
            "above",
            "twoLines",
            "twoLines",
            "columns",
            "countFirst",
            "countAfter",
            "~amountFirst",
          ];
    const style = venue === "fuel" ? random.pick<ItemStyle>(["below", "twoLines"]) : pen.pick<ItemStyle>(usual);
    const count = venue === "fuel" ? random.int(1, 2) : pen.maybe(0.15) ? random.int(6, 9) : random.int(1, 5);
    const habits: Habits = {
      style,
      times: pen.pick(" x | x | X | @ |x| * "),
      countSuffix: pen.pick("||||x| x"),
      flags: venue !== "restaurant" && random.chance(0.35) ? pen.pick(["A|B", "T|F|N", "SR|ZR", "*|"]) : "",
      codes: venue === "shop" && pen.maybe(0.25),
      groceries: venue === "restaurant" || random.chance(0.6),
    };
    const lines = Array.from({ length: count }, (_, i) => this.#line(habits, i));
    const keys = COLUMNS[style];
    const headed = keys.length > 2 && random.chance(keys.length > 3 ? 0.8 : 0.25);
    const headers = Object.fromEntries(headed ? keys.map((key) => [key, pen.label(W.ITEM[key].label)]) : []);
    teachItems(
      pen,
      lines.map(({ item }) => item),
      headers,
    );
    const width = Math.max(85, pen.width - 45 * (keys.length - 1));
    const cells = lines.map(({ row }) => keys.map((key) => row[key] && pen.write(row[key], { width })));
    const head = keys.map((key) => headers[key] && pen.write(headers[key], { width: 60 }));
    const aligns = keys.map((key, i): Align => (key === "description" || i === 0 ? 0 : 1));
    const wide = keys.indexOf("description");
    const natural = gridRows([head, ...cells], { gap: 7, aligns })[0]!.width;
    const padded = cells.map((row) =>
      row.map((cell, i) =>
        i === wide && cell
          ? within(cell, Math.max(...cells.map((r) => (r[i] || space(0)).width)) + pen.width - natural)
          : cell,
      ),
    );
    const [top, ...rows] = gridRows([head, ...padded], { gap: 7, aligns });
    const block = stack([top, ...rows.flatMap((row, i) => [lines[i]!.above, row, ...lines[i]!.below])]);
    return { block, cents: sum(lines.map(({ item }) => item.cents)) };
  }

  /** One item: the cells of its main row, and the lines above and below that row. */
  #line({ style, times, countSuffix, flags, codes, groceries }: Habits, index: number) {
    const { pen, money, venue } = this;
    const { random } = pen;
    const fuel = venue === "fuel" && index === 0;
    const name = pen.cased(
      fuel ? pen.pick("Diesel|Unleaded|Super E10|Premium 95|Regular") : groceries ? food(pen) : product(pen),
    );
    const apart = /below|above|twoLines/.test(style);
    const weighed = fuel || (apart && venue === "shop" && random.chance(0.12));
    const count = weighed
      ? random.int(20, fuel ? 5000 : 250) / 100
      : style === "bare"
        ? 1
        : random.pick([1, 1, 1, 2, 2, 3, 4]);
    const price = fuel ? money.price(1.2, 4) : money.price(0.8, 28);
    const cents = money.round(count * price);
    const explained = style === "twoLines" || (apart && count !== 1);
    const keys = COLUMNS[style];
    const unit = weighed && printed(fuel ? pen.pick("L|gal") : pen.pick("kg|lb"));
    const quantity = (explained || keys.includes("quantity")) && printed(money.number(count));
    const unitPrice = (explained || keys.includes("unitPrice")) && money.amount(price);
    const [description, amount, article] = [
      printed(name),
      money.amount(cents),
      codes && printed(code(pen, "99999|999999")),
    ];
    const off = venue === "shop" && pen.maybe(0.08) ? money.round(cents * 0.2) : 0;
    const discount = off > 0 && money.amount(-off);
    const indented = (text: Text) => beside([space(14), pen.write(text)]);
    const charged: Text = [amount.text, flags && ` ${pen.pick(flags) || "*"}`];
    const working =
      explained &&
      quantity &&
      unitPrice &&
      indented([quantity.text, unit ? [" ", unit.text] : "", times, unitPrice.text]);
    const row: Partial<Record<(typeof keys)[number], Maybe<Text>>> = {
      description: joined([textOf(article), description.text], " "),
      quantity: quantity && [quantity.text, countSuffix],
      unitPrice: textOf(unitPrice),
      amount: charged,
    };
    const below = [
      style === "below" && working,
      style === "twoLines" && spread([working, pen.write(charged)], pen.width),
      venue === "restaurant" && pen.maybe(0.15) && indented(pen.cased(pen.say(R.MODIFIERS) + food(pen).toLowerCase())),
      discount && spread([indented(pen.cased(pen.say(W.DISCOUNT.label))), pen.write(discount.text)], pen.width),
    ];
    const item: Item = {
      name,
      cents: cents - off,
      cells: { description, quantity, unitPrice, amount, unit, discount, code: article },
    };
    return { item, row, above: style === "above" && working, below };
  }

  #totals(cents: number): Maybe<Block>[] {
    const { pen, money, venue } = this;
    const { random, locale } = pen;
    const totals = new Totals(pen, money, cents);
    const rate = random.pick(locale.rates);
    const taxing = random.weighted([
      ["added", /US|ID|IN/.test(locale.region) ? 16 : 1.5],
      ["included", 2],
      ["summary", locale.region === "US" ? 0 : 3],
      ["none", 2],
    ] as const);
    const subtotalled = random.chance(taxing === "added" ? 0.9 : 0.3);
    if (subtotalled) {
      totals.line(
        taxing === "added" || taxing === "none"
          ? { ...W.SUBTOTAL, label: R.SUBTOTAL }
          : topic("subtotal|sub total", "", ...R.SUBTOTAL),
        cents,
        3,
      );
      totals.discount(0.15);
      if (venue === "restaurant") totals.charge(0.18, R.SERVICE, cents * 0.08);
    } else if (taxing !== "summary") totals.absent(W.SUBTOTAL, 3);
    if (taxing === "added") totals.tax(rate);
    if (taxing === "none") totals.absent(W.TAX, 3);
    const tipped = venue === "restaurant" && pen.maybe(0.25);
    if (tipped && random.chance(0.4))
      totals.fields.push({
        label: pen.label(["Amount|Amount|Sale", "Betrag", "Montant", "Bedrag", "Importe", "Importo"]),
        value: money.amount(totals.cents, 2).text,
      });
    totals.charge(tipped ? Infinity : 0, R.TIP, totals.cents * random.float(0.08, 0.2), 2.5);
    if (subtotalled)
      totals.charge(0.08, R.ROUNDING, money.round(Math.round(totals.cents / 10) * 10) - totals.cents, 0.6);
    totals.total(
      alsoAsked(W.TOTAL, "How much did I spend?|How much did it cost?"),
      random.chance(0.8) ? R.TOTAL : W.AMOUNT_DUE.label,
    );
    if (venue === "restaurant" && !tipped && pen.maybe(0.12)) totals.fields.push(pen.field(R.TIP, undefined, 5));
    const summary = taxing === "summary" && totals.taxSummary(rate, subtotalled);
    const early = random.chance(0.5);
    if (taxing === "included" && early) totals.tax(rate, true);
    this.#payment(totals);
    if (taxing === "included" && !early) totals.tax(rate, true);
    const block = fieldBlock(pen, totals.fields, [
      "justified",
      "justified",
      "justified",
      "justified",
      "right",
      "ragged",
      "inlineRight",
    ]);
    return [
      within(block, pen.width, 1),
      summary,
      venue === "restaurant" && !tipped && pen.maybe(0.2) && this.#suggestedTips(totals.cents),
    ];
  }

  #payment(totals: Totals): void {
    const { pen, money } = this;
    const { random, syllabus } = pen;
    const method = random.weighted([
      ["cash", 4],
      ["card", 4],
      [undefined, 2],
    ] as const);
    const label = method && pen.label(method === "cash" ? R.CASH.label : R.CARDS);
    syllabus.value(W.PAYMENT_METHOD, label, 1);
    syllabus.among(W.PAYMENT_METHOD, ["cash", "card", "voucher", "bank transfer", "check"], method, label, 1.5);
    const step = money.price(5, 5) * random.pick([1, 2, 4, 10]);
    const tendered = method === "cash" ? Math.ceil(totals.cents / step) * step : totals.cents;
    const paid = method === "cash" ? R.CASH : topic("card amount|amount paid|How much was charged to the card?");
    if (label) totals.fields.push(pen.field(paid, money.amount(tendered, 2), method === "cash" ? 1.5 : 0.5, label));
    if (method !== "cash") totals.absent(R.CASH, 0.6);
    if (method === "cash" || (method && random.chance(0.2))) totals.line(R.CHANGE, tendered - totals.cents, 1.5);
    else totals.absent(R.CHANGE, 0.8);
    const extras: Maybe<Field>[] = [
      pen.maybe(0.15) && pen.field(R.ITEM_COUNT, String(random.int(1, 12)), 0.5),
      method === "card" &&
        pen.optional(0.4, R.CARD_DIGITS, () => printed(code(pen, "9999"), pen.pick("****|XXXX|**** |xxxx-"))),
      method === "card" && pen.optional(0.2, R.APPROVAL, () => code(pen, "999999|99999A"), 0.6),
      pen.maybe(0.06) && pen.field(R.SAVINGS, money.amount(money.price(0.5, 9), 2)),
    ];
    totals.fields.push(...present(extras));
  }

  /** Tips that were only suggested, and so are not the tip. */
  #suggestedTips(cents: number): Block {
    const { pen, money } = this;
    pen.syllabus.value(R.TIP, undefined, 5);
    const lines = [15, 20].map((percent) => [
      `${percent}%${pen.pick(" = |: | ")}`,
      money.amount(money.round((cents * percent) / 100), 2).text,
    ]);
    return this.#centred(joined([pen.cased(pen.say(R.SUGGESTED)), ...lines], "\n"));
  }
}

type Habits = Readonly<{
  style: ItemStyle;
  times: string;
  countSuffix: string;
  flags: string;
  codes: boolean;
  groceries: boolean;
}>;

/** The cells of an item's main row. */
const COLUMNS: Record<ItemStyle, readonly ("description" | "quantity" | "unitPrice" | "amount")[]> = {
  bare: ["description", "amount"],
  countFirst: ["quantity", "description", "amount"],
  countAfter: ["description", "quantity", "amount"],
  columns: ["description", "quantity", "unitPrice", "amount"],
  countColumns: ["quantity", "description", "unitPrice", "amount"],
  below: ["description", "amount"],
  above: ["description", "amount"],
  twoLines: ["description"],
  amountFirst: ["amount", "quantity", "description"],
};
