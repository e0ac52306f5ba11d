import { fieldBlock, flow, inline, sections, sheet } from "../blocks/fields.js";
import { itemTable, teachItems } from "../blocks/items.js";
import { Party } from "../blocks/parties.js";
import { Totals } from "../blocks/totals.js";
import { Dates } from "../dates.js";
import {
  type Align,
  type Block,
  beside,
  joined,
  type Maybe,
  present,
  type Span,
  span,
  spread,
  stack,
  type Text,
  within,
} from "../layout.js";
import { CURRENCY, Money } from "../money.js";
import { brand, code, company, person } from "../names.js";
import { type Field, type Pen, printed } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import * as I from "../wording/invoices.js";
import { BUYER, SELLER, SHIP_TO } from "../wording/parties.js";
import { alsoAsked, type Topic, topic } from "../wording/topic.js";
import * as W from "../wording/trade.js";

const HEADER_STYLES = [
  "inline",
  "inline",
  "inlineRight",
  "columns",
  "columns",
  "columns",
  "facing",
  "ragged",
  "ragged",
  "right",
  "above",
  "~staggered",
] as const;

/** An invoice, credit note, quote, purchase order or utility bill, whole or one page of it. */
export function invoice(pen: Pen): Block {
  return new Invoice(pen).page();
}

class Invoice {
  readonly type: I.BillType;
  readonly money: Money;
  readonly dates: Dates;
  readonly rate: number;
  readonly days: number;
  readonly billed: boolean;
  readonly issuer: Party;
  /** Sentences for the end of the page, and lines for its foot. */
  readonly notes: Text[] = [];
  readonly foot: Text[] = [];
  /** A sentence above the table. */
  introduction: Maybe<Text>;
  /** The due date, where it waits to be printed in a sentence with the amount. */
  dueWithAmount: Maybe<Span>;

  constructor(readonly pen: Pen) {
    const { random } = pen;
    this.type = random.weighted<I.BillType>([
      ["invoice", 74],
      ["creditNote", 6],
      ["quote", 6],
      ["purchaseOrder", 7],
      ["utilityBill", 7],
    ]);
    this.billed = this.type === "invoice" || this.type === "utilityBill";
    this.money = new Money(pen);
    this.dates = new Dates(pen);
    this.rate = random.pick(pen.locale.rates);
    this.days = random.pick([7, 10, 14, 30, 30, 60]);
    const ordering = this.type === "purchaseOrder";
    const role = ordering
      ? {
          ...BUYER,
          asks: "buyer|buyer name|customer|Who is ordering?|Who is the buyer?",
          about: "Who places the order",
        }
      : SELLER;
    this.issuer = new Party(pen, role, random.chance(0.1) ? person(pen) : company(pen));
  }

  page(): Block {
    const { pen, money } = this;
    const part = pen.random.weighted([
      ["whole", 84],
      ["first", 6],
      ["last", 7],
      ["cover", 3],
    ] as const);
    const sidebar = part === "whole" && pen.pick(["plain", "~sidebar"]) === "sidebar";
    const head = part === "last" ? this.#continuation() : this.#head(part === "whole");
    const sign = this.type === "creditNote" && pen.random.chance(0.5) ? -1 : 1;
    const table =
      part === "cover" ? undefined : itemTable({ ...this, sign }, pen.random.chance(part === "last" ? 0.5 : 0.96));
    if (!table) teachItems(pen, []);
    const cents = (table?.cents ?? 0) + (part === "whole" || part === "first" ? 0 : sign * money.price(50, 900));
    const sums = part === "first" ? this.#carriedForward(cents) : this.#totals(cents);
    if (pen.maybe(0.2)) this.notes.push(pen.say(W.THANKS));
    if (pen.maybe(0.15)) this.notes.push(pen.sentence(I.CONDITIONS, money.amount(money.price(5, 5000), 2).text));
    const notes = pen.write(joined([...this.notes, ...this.#bank()], "\n"), { scale: 0.9, width: pen.width * 0.52 });
    const end = pen.random.chance(0.3)
      ? spread([notes, sums], pen.width)
      : sections(pen, [within(sums, pen.width, pen.random.chance(0.92) ? 1 : 0), notes]);
    money.teach(2);
    if (this.introduction) head.push(within(pen.write(this.introduction), pen.width));
    const body = sidebar
      ? [beside([sections(pen, head), sections(pen, [table?.block, end])], 30)]
      : [flow(pen, head, 50), table?.block, end];
    return sheet(pen, body, this.#footer());
  }

  #head(totalled: boolean): Block[] {
    const { pen } = this;
    const { random } = pen;
    const labelled = random.chance(0.2) && this.type !== "purchaseOrder";
    const letterhead = labelled ? undefined : this.#letterhead();
    const parties = this.#parties(labelled);
    const { title, fields } = this.#references(totalled);
    const wide = fields.length > 2 && random.chance(0.25);
    const references = fieldBlock(
      pen,
      fields,
      wide ? ["header", "header", "header", "twoColumns"] : HEADER_STYLES,
      wide ? pen.width : 240,
    );
    if (!wide && random.chance(0.45))
      return present([letterhead, stack([title, references], 6, random.pick<Align>([0, 1])), ...parties]);
    return present(
      random.pick([
        [letterhead, title, ...parties, references],
        [letterhead, ...parties, references, title],
        [letterhead, ...parties, title, references],
        [title, letterhead, references, ...parties],
      ]),
    );
  }

  /** The issuer's name and address, at the top or left for the foot. */
  #letterhead(): Block | undefined {
    const { pen, issuer } = this;
    const { random } = pen;
    const place = random.weighted([
      ["top", 62],
      ["split", 18],
      ["foot", 12],
      ["line", 8],
    ] as const);
    const details = issuer.lines({ phone: 0.3, fax: 0.05, email: 0.22, website: 0.1, taxId: 0.3, registration: 0.06 });
    const align = random.pick<Align>([0, 0, 0.5, 1]);
    const large = (text: Text) => pen.write(text, { scale: random.float(1, 1.9), width: 300, align });
    if (place === "top") {
      const name = large(issuer.name());
      const lines = [issuer.address(random.chance(0.75) ? "\n" : ", "), ...details.splice(0, random.int(0, 3))];
      this.foot.push(...details);
      const block = stack([name, pen.write(joined(lines, "\n"), { scale: 0.9, width: 280, align })], 2, align);
      return align === 0.5 ? within(block, pen.width, align) : block;
    }
    const separator = pen.pick(" · |, | - | • ");
    const name = issuer.name();
    const address = issuer.address(separator);
    this.foot.push(...present([place === "foot" && name, place !== "line" && address]), ...details);
    if (place === "split") return large(name);
    if (place === "line") return within(pen.write([name, separator, address], { scale: 0.72 }), pen.width);
    return random.chance(0.5) ? large(issuer.title.split(" ")[0]!.toUpperCase()) : undefined;
  }

  #parties(withIssuer: boolean): Block[] {
    const { pen } = this;
    const { random } = pen;
    const role =
      this.type === "purchaseOrder"
        ? {
            ...SELLER,
            asks: "vendor|supplier|seller|vendor name|Who is the supplier?",
            about: "Who the order is sent to",
            label: ["Vendor|Supplier|To", "Lieferant", "Fournisseur", "Leverancier", "Proveedor", "Fornitore"],
          }
        : BUYER;
    const name = () => (random.chance(0.4) ? person(pen) : company(pen));
    const addressee = new Party(pen, role, name());
    const shipTo =
      pen.maybe(0.2) &&
      new Party(pen, { ...SHIP_TO, asks: "ship to name|ship to|consignee|Who is it shipped to?" }, name(), 0.5);
    if (!shipTo)
      pen.syllabus.value(
        topic("shipping address|ship to address|delivery address|Where is it shipped to?"),
        undefined,
        0.4,
      );
    const sideways = random.chance(0.15);
    const block = (party: Party, labelled: boolean) => {
      const label = labelled ? pen.label(party.role.label) : undefined;
      const chances =
        party === shipTo ? {} : { contact: 0.1, phone: 0.08, email: 0.08, taxId: party === addressee ? 0.12 : 0.4 };
      const body = pen.write(party.block(chances, label), { width: 190 });
      const caption = label && pen.write([label, pen.colon], { scale: random.float(0.85, 1.1) });
      return sideways ? beside([caption, body], 10) : stack([caption, body], 2);
    };
    const missing = random.chance(0.05);
    if (missing) pen.syllabus.value(role, undefined, 4);
    const labelled =
      withIssuer || Boolean(shipTo) || role !== BUYER || random.chance(pen.locale.language === "en" ? 0.8 : 0.35);
    const blocks = present([
      withIssuer && block(this.issuer, random.chance(0.85)),
      !missing && block(addressee, labelled),
      shipTo && block(shipTo, true),
    ]);
    if (random.chance(0.2)) blocks.reverse();
    return blocks.length === 2 && random.chance(0.7)
      ? [
          beside(
            blocks.map((part) => within(part, pen.width * 0.45)),
            20,
          ),
        ]
      : blocks;
  }

  #number(): Span {
    const { pen } = this;
    const { random } = pen;
    const year = this.dates.day(0, pen.pick("YYYY|YY"));
    const prefix = pen.random.chance(0.4)
      ? pen.say(["INV-|INV|IN|SI-", "RE-|RE|R", "FA|F-|FAC-", "F|VF", "F-|A/", "FT|V"])
      : "";
    return span(
      (this.billed ? prefix : "") +
        (pen.random.chance(0.3)
          ? year + pen.pick("-|/|") + code(pen, "099|0099|999|00999|99-999|999/A")
          : code(pen, random.chance(0.2) ? "99999999|A99A9A9A-0009|AA-AAA-99999|9" : undefined)),
    );
  }

  /** The title, which may hold the number and the date, and the fields that go with it. */
  #references(totalled: boolean): { title: Block; fields: Field[] } {
    const { pen, dates } = this;
    const { random, syllabus } = pen;
    const { title: titles, number: numberTopic } = I.TYPES[this.type];
    const word = span(pen.say(titles));
    teachClass(pen, this.type, word);
    syllabus.yesNo(
      topic("is credit note|credit note|Is this a credit note?", "True for a credit note"),
      this.type === "creditNote",
      word,
      this.type === "creditNote" ? 2 : 0.15,
    );
    const dateTopic = this.billed ? W.ISSUE_DATE : { ...W.ISSUE_DATE, label: I.DATE };
    const title: Text[] = [word];
    const main: Maybe<Field>[] = [];
    const numbered = random.chance(0.95);
    const inTitle = numbered && random.chance(0.28);
    const number = this.#number();
    if (inTitle)
      title.push(pen.say([" #| # | No. | ", " Nr. | ", " n° | N°| ", " | nr. ", " nº | ", " n. | nr. "]), number);
    if (numbered && !inTitle)
      main.push(pen.field(numberTopic, { text: [random.chance(0.08) ? "#" : "", number], value: number }, 4));
    else syllabus.value(numberTopic, inTitle && number, 4, inTitle ? word : undefined);
    if (inTitle && random.chance(0.3))
      title.push(
        pen.say([" of | dated | - ", " vom ", " du ", " van ", " del ", " del "]),
        pen.fact(dateTopic, dates.day(), 4),
      );
    else if (random.chance(0.08)) this.#placeAndDate(dateTopic, title);
    else if (random.chance(0.97)) main.push(pen.field(dateTopic, dates.day(), 4));
    else syllabus.value(dateTopic, undefined, 4);
    const others = random.shuffled(present(this.#otherReferences()));
    const fields = present([...(random.chance(0.25) ? main.reverse() : main), this.#dueDate(totalled), ...others]);
    const scale = title.length > 1 ? random.float(1.1, 1.5) : random.float(1.3, 2.6);
    return {
      title: pen.write(title, { scale, width: 380 }),
      fields: random.chance(0.35) ? random.shuffled(fields) : fields,
    };
  }

  #placeAndDate(dateTopic: Topic, title: Text[]): void {
    const { pen } = this;
    const place = pen.random.chance(0.6)
      ? pen.faker.location.city() + pen.say([", ", ", |, den ", ", le ", ", ", ", a ", ", "])
      : "";
    title.push("\n", place, pen.fact(dateTopic, this.dates.day(), 4));
  }

  #dueDate(totalled: boolean): Field | undefined {
    const { pen, dates, days } = this;
    if (!this.billed) {
      pen.syllabus.value(W.DUE_DATE, undefined, 1);
      return this.type === "quote" ? pen.field(I.VALID_UNTIL, dates.day(days), 2) : undefined;
    }
    if (pen.random.chance(0.78)) return pen.optional(0.58, W.DUE_DATE, () => dates.day(days), 3.5);
    const due = pen.fact(W.DUE_DATE, dates.day(days), 4);
    if (totalled && pen.random.chance(0.4)) this.dueWithAmount = due;
    else this.notes.push(pen.sentence(I.PAY_BY, due));
    return undefined;
  }

  #otherReferences(): Maybe<Field>[] {
    const { pen, dates, type } = this;
    const { random } = pen;
    const utility = type === "utilityBill";
    const ordered = type === "invoice" && pen.maybe(0.15);
    if (ordered)
      this.introduction = pen.sentence(
        I.INTRODUCTIONS,
        pen.fact(W.ORDER_NUMBER, code(pen)),
        pen.fact(W.ORDER_DATE, dates.day(-9)),
      );
    const blankOr = (chance: number, topic: Topic, value: () => string, weight = 1) =>
      random.chance(chance / 8) ? pen.field(topic, undefined, 2) : pen.optional(chance, topic, value, weight);
    const currency = pen.maybe(0.06) && {
      label: pen.label(CURRENCY.label),
      value: this.money.mark(4, pen.locale.currency),
    };
    return [
      this.#paymentMethod(),
      type !== "purchaseOrder" &&
        !utility &&
        !ordered &&
        blankOr(0.33, W.ORDER_NUMBER, () => pen.pick("||PO-|PO") + code(pen), 1.3),
      blankOr(utility ? 0.9 : 0.33, W.CUSTOMER_NUMBER, () => code(pen), 1.3),
      !utility && blankOr(0.2, W.DELIVERY_DATE, () => dates.day(this.billed ? -random.int(1, 6) : 9)),
      type === "invoice" && !ordered && pen.optional(0.1, W.ORDER_DATE, () => dates.day(-random.int(7, 20))),
      blankOr(0.2, W.TERMS, () => pen.say(I.DAYS).replace("{}", String(this.days))),
      !utility && blankOr(0.08, W.SALESPERSON, () => person(pen)),
      !utility && blankOr(0.05, W.SHIP_VIA, () => pen.pick("UPS|DHL|FedEx Ground|DPD|Courier")),
      pen.optional(utility ? 0.8 : 0.04, W.PERIOD, () => dates.period(-33, -3)),
      type === "creditNote" && pen.optional(0.6, I.ORIGINAL, () => code(pen), 2),
      utility && pen.optional(0.5, I.METER, () => code(pen)),
      utility && pen.optional(0.6, I.USAGE, () => `${random.int(20, 900)} ${pen.pick("kWh|m³")}`),
      currency,
    ];
  }

  #paymentMethod(): Field | undefined {
    const { pen } = this;
    const methods = Object.entries(I.METHODS);
    const [method, wording] = pen.random.pick(methods);
    const value = printed(pen.say(wording));
    const field = pen.maybe(0.1) ? pen.field(W.PAYMENT_METHOD, value, 0.8) : undefined;
    if (field) pen.syllabus.among(W.PAYMENT_METHOD, Object.keys(I.METHODS), method, value.value, 3);
    return field;
  }

  /** A later page repeats little of the first. */
  #continuation(): Block[] {
    const { pen } = this;
    for (const missing of [BUYER, W.ISSUE_DATE, W.DUE_DATE]) pen.syllabus.value(missing, undefined, 2);
    const named = pen.random.chance(0.4);
    if (named) this.foot.push(this.issuer.name());
    else pen.syllabus.value(SELLER, undefined, 2);
    const number = pen.optional(0.5, I.TYPES[this.type].number, () => code(pen), 3);
    const page = pen.field(W.PAGE_NUMBER, printed("2", "", pen.pick("|/2| / 2")));
    return present([number && pen.write(inline(pen, number)), pen.write([page.label, " ", page.value])]);
  }

  #carriedForward(cents: number): Block {
    const { pen } = this;
    for (const missing of [W.TOTAL, W.TAX, W.SUBTOTAL]) pen.syllabus.value(missing, undefined, 4);
    const page = pen.field(W.PAGE_NUMBER, printed("1", "", pen.pick("/2| / 3")));
    this.foot.push([page.label, " ", page.value]);
    return fieldBlock(
      pen,
      [pen.random.chance(0.6) && { label: pen.label(I.CARRIED), value: this.money.amount(cents, 2).text }],
      ["ragged"],
    );
  }

  #totals(net: number): Block {
    const { pen, money } = this;
    const { random } = pen;
    const totals = new Totals(pen, money, net);
    const taxing = random.weighted([
      ["added", 74],
      ["none", 12],
      ["included", 7],
      ["summary", 7],
    ] as const);
    if (taxing === "added" || (taxing === "none" && random.chance(0.5))) {
      totals.line(W.SUBTOTAL, net, 3);
      totals.discount(0.13);
      totals.charge(0.16, W.SHIPPING, money.price(3, 40));
    } else if (taxing !== "summary") totals.absent(W.SUBTOTAL, 3);
    if (taxing === "added") totals.tax(random.chance(0.05) ? 0 : this.rate);
    if (taxing === "none") totals.absent(W.TAX, 4);
    const summary = taxing === "summary" && totals.taxSummary(this.rate, false);
    const settled = this.billed && !this.dueWithAmount && pen.maybe(0.22);
    const labels = this.billed
      ? random.weighted([
          [W.TOTAL.label, 6],
          [W.INVOICE_TOTAL, 1.5],
          [W.AMOUNT_DUE.label, settled ? 0 : 2.5],
        ])
      : W.TOTAL.label;
    totals.total(
      this.billed && !settled
        ? alsoAsked(W.TOTAL, "amount due|invoice total|How much is due?|How much do I owe?")
        : W.TOTAL,
      labels,
    );
    if (taxing === "included") totals.tax(this.rate, true);
    if (settled) this.#settlement(totals);
    else if (this.billed) totals.absent(W.PAID, 0.3);
    if (this.billed && labels !== W.AMOUNT_DUE.label && !settled && !this.dueWithAmount)
      pen.syllabus.yesNo(I.IS_PAID, undefined, undefined, 0.3);
    if (this.dueWithAmount) this.#banner(totals.cents, this.dueWithAmount);
    if (this.billed && !settled && pen.maybe(0.08)) this.#earlyPayment(totals.cents);
    const wide = totals.fields.length < 6 && random.chance(0.12);
    const styles = wide
      ? (["header"] as const)
      : (["ragged", "ragged", "right", "right", "justified", "justified", "inlineRight"] as const);
    const block = fieldBlock(
      pen,
      totals.fields,
      styles,
      wide ? pen.width * random.float(0.7, 1) : random.pick([170, 220, 260, pen.width]),
    );
    return stack(random.shuffled([summary, block]), 12, 1);
  }

  /** The total once more, in a sentence above the table or after it. */
  #banner(cents: number, due: Span): void {
    const sentence = this.pen.sentence(I.AMOUNT_BANNERS, this.money.amount(cents, 2).text, due);
    if (this.introduction || this.pen.random.chance(0.5)) this.notes.push(sentence);
    else this.introduction = sentence;
  }

  #settlement(totals: Totals): void {
    const { pen, money } = this;
    const carried = pen.random.chance(this.type === "utilityBill" ? 0.7 : 0.1);
    const paid = carried ? -money.price(10, 200) : money.round(totals.cents * pen.random.pick([0, 0.3, 0.5, 1, 1]));
    if (carried) totals.line(I.PREVIOUS, -paid, 2);
    else totals.line(W.PAID, pen.random.chance(0.4) ? -paid : paid, 2);
    const due = totals.line(W.AMOUNT_DUE, totals.cents - paid, 3);
    pen.syllabus.yesNo(I.IS_PAID, paid === totals.cents, due.label, 2);
  }

  #earlyPayment(cents: number): void {
    const { pen, money, dates } = this;
    this.notes.push(pen.sentence(I.EARLY_PAYMENT, dates.day(5), money.amount(money.round(cents * 0.98), 2).text));
  }

  #bank(): Text[] {
    const { pen } = this;
    if (!pen.maybe(0.2)) {
      pen.syllabus.value(W.IBAN, undefined, 0.3);
      return [];
    }
    const fields = [
      pen.optional(0.5, W.BANK, () => `${brand(pen)} Bank`, 0.7),
      pen.field(W.IBAN, pen.locale.region + code(pen, "99 9999 9999 9999 99|99AAAA9999999999")),
      pen.optional(0.4, W.BIC, () => code(pen, "AAAAAA9A"), 0.7),
    ];
    const lines = present(fields).map((field) => inline(pen, field));
    if (pen.random.chance(0.5)) return lines;
    this.foot.push(...lines);
    return [];
  }

  #footer(): Block | undefined {
    const { pen, foot } = this;
    if (foot.length === 0) return undefined;
    if (foot.length < 3 || pen.random.chance(0.5)) {
      return within(
        pen.write(joined(foot, pen.random.pick([" | ", " · ", "\n", " - "])), { scale: 0.78, align: 0.5 }),
        pen.width,
        0.5,
      );
    }
    const columns = [foot.slice(0, 2), foot.slice(2, 4), foot.slice(4)].filter((lines) => lines.length > 0);
    return spread(
      columns.map((lines) => pen.write(joined(lines, "\n"), { scale: 0.78, width: 170 })),
      pen.width,
    );
  }
}
