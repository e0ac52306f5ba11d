import { type Span, span, type Text } from "./layout.ts";
import { type Pen, type Printed, printed } from "./pen.ts";
import { topic } from "./wording/topic.ts";

export const CURRENCY = topic(
  "currency|currency|currency symbol|currency code|ccy|What currency is used?|Which currency are the amounts in?|~In what money is it priced?",
  "Currency symbol or code|The currency of the amounts|ISO 4217 code or symbol",
  ...["Currency", "Währung", "Devise", "Valuta", "Moneda|Divisa", "Valuta|Divisa"],
);
const CODES = ["USD", "EUR", "GBP", "CHF", "INR", "IDR", "MYR", "JPY", "SEK"];

/** How one page writes numbers and money. Amounts are given in hundredths. */
export class Money {
  readonly #pen: Pen;
  readonly #group: string;
  /** Empty where amounts have no decimals. */
  readonly #point: string;
  readonly #symbol: string;
  readonly #negative: string;
  readonly #leading: boolean;
  readonly #gap: string;
  /** Which amounts carry the symbol: 0 none, 1 the total, 2 all sums, 3 all. */
  readonly #marking: number;
  readonly #marks: { mark: Span; rank: number }[] = [];

  constructor(pen: Pen) {
    const { random, locale } = pen;
    this.#pen = pen;
    [, this.#group = "", this.#point = ""] = pen.pick(locale.numbers).match(/^1(\D?)234(\D?)/)!;
    this.#symbol = pen.pick(locale.symbols);
    this.#negative = pen.pick("-{}|-{}|-{}|-{}|({})|{}-");
    this.#leading = random.chance(locale.currency !== "EUR" ? 0.93 : locale.region === "NL" ? 0.8 : 0.15);
    if (/^[A-Z]{3}$/.test(this.#symbol) && random.chance(0.4)) this.#leading = false;
    if (/[$£]/.test(this.#symbol)) this.#leading = true;
    this.#gap = random.chance(this.#symbol.length > 1 ? 0.8 : this.#leading ? 0.2 : 0.7) ? " " : "";
    this.#marking = random.pick([0, 1, 1, 2, 2, 3, 3]);
  }

  /** A price between the bounds, given in whole dollars or euros, with small ones as likely as large. */
  price(low: number, high: number): number {
    const { random } = this.#pen;
    const value = 100 * Math.exp(random.float(Math.log(low), Math.log(high)));
    if (!this.#point) return Math.ceil(Math.sqrt(value) / 1.5) * 100_000;
    const step = random.pick([1, 1, 5, 10, 50, 100]);
    return Math.ceil(value / step) * step;
  }

  /** The amount rounded to what can be printed. */
  round(amount: number): number {
    return this.#point ? Math.round(amount) : Math.round(amount / 100) * 100;
  }

  /** A quantity or a rate, with its own decimals unless a count is given. */
  number(value: number, decimals?: number): string {
    const [whole, fraction] = (decimals === undefined ? String(value) : value.toFixed(decimals)).split(".");
    return whole!.replace(/\B(?=(\d{3})+$)/g, this.#group) + (fraction ? (this.#point || ".") + fraction : "");
  }

  /** Rank 3 is the total, 2 another sum and 1 a table's cell; 0 never has a symbol. */
  amount(amount: number, rank = 1): Printed {
    const digits = this.number(Math.abs(amount) / 100, this.#point ? 2 : 0);
    const signed = amount < 0 ? this.#negative.replace("{}", digits) : digits;
    if (rank + this.#marking <= 3) return printed(signed);
    const mark = this.mark(rank);
    if (!this.#leading) return printed(signed, "", [this.#gap, mark]);
    if (amount >= 0 || this.#gap || signed.startsWith(digits)) return printed(signed, [mark, this.#gap]);
    // In "-$5.00" the sign cannot be copied without the symbol.
    return printed([signed[0]!, mark, signed.slice(1)]);
  }

  /** The currency's symbol, to print in a heading or a label. */
  mark(rank = 0, text = this.#symbol): Span {
    const mark = span(text);
    this.#marks.push({ mark, rank });
    return mark;
  }

  /** On pages whose amounts are bare, a label sometimes names the currency. */
  suffix(): Text {
    if (this.#marking > 0 || this.#pen.random.chance(0.6)) return "";
    return this.#pen.random.chance(0.5) ? [" (", this.mark(), ")"] : [" ", this.mark()];
  }

  /** Call last: adds the lessons on the page's currency, from the symbol that is nearest the total. */
  teach(weight = 1): void {
    const { syllabus, locale } = this.#pen;
    const mark = this.#marks.toSorted((a, b) => b.rank - a.rank)[0]?.mark;
    syllabus.value(CURRENCY, mark, weight);
    const others = CODES.filter((code) => code !== "USD" || locale.currency !== "AUD");
    if (mark) syllabus.among(CURRENCY, others, locale.currency, mark, weight / 2);
  }
}
