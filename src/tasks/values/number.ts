import { withoutCurrency } from "./currency.ts";
import { around, distinct, plain, prefer } from "./text.ts";

export type Mark = "." | ",";

/** What settles "1.234" and "1,234": the decimal mark, or "none" where amounts are whole and either mark groups. */
export type Decimal = Mark | "none" | undefined;

/** Digits with the marks inside them. ":", "/" and "-" are taken in so that a time or a date is not read as numbers. */
const NUMERAL =
  /(?:(?<![\p{L}\d.,])[.,])?(?:\d{1,3}(?: \d{3})+(?!\d)|\d+)(?:(?:[.,':/-]|(?:[.,] | [.,])(?=\d\d))\d+)*/gu;

const GROUPED = /^[1-9]\d{0,2}(?:(?:[.,' ]\d{3})+|(?:,\d\d)+,\d{3})$/;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A measure is not an amount, so its three decimals are no sign of thousands. */
export const MEASURE = /^ ?(?:%|\/|(?:kgs?|g|lbs?|oz|l|ltr?|lit(?:er|re)s?|gal(?:lons?)?|m[²³23]?|km|kwh)(?!\p{L}))/iu;

const SCALES: readonly (readonly [RegExp, ...exponents: number[]])[] = [
  [/^ ?(?:thousand|tsd)\b/i, 3],
  [/^ ?(?:millions?|millionen|mio|mn)\b/i, 6],
  [/^ ?(?:billions?|bn|mrd)\b/i, 9],
  // A lone letter may as well be a unit or a tax code.
  [/^k\b/i, 0, 3],
  [/^M\b/, 0, 6],
];

/** Every number that a printed text can mean: none when it is unreadable, several when it is ambiguous. */
export function readNumber(printed: string, decimal: () => Decimal): number[] {
  const text = plain(printed).replace(/(?<=\d)€(?=\d\d(?!\d))/, ",");
  if (/\d ?\p{No}|\d[eE][+-]?\d/u.test(text)) return [];
  const numerals = [...text.matchAll(NUMERAL)].map(({ 0: match, index }) => {
    const [before, after] = around(text, index, match);
    return { digits: match.replace(/ ?([.,]) ?/g, "$1"), before, after };
  });
  const readings = prefer(numerals, (numeral) => !isAside(numeral)).map(({ digits, before, after }) => {
    const [, ...exponents] = SCALES.find(([word]) => word.test(after)) ?? [null, 0];
    const settle = (): Decimal => {
      // A dash stands for no cents in "1.234,-".
      if (/^[.,]-/.test(after)) return "none";
      return decimal() === "none" && (MEASURE.test(after) || exponents[0]) ? undefined : decimal();
    };
    return magnitudes(digits, settle).flatMap((magnitude) =>
      exponents.flatMap((exponent) =>
        signs(before, after).map((sign) => sign * Number(`${magnitude}e${exponent}`) + 0),
      ),
    );
  });
  // Beside a numeral that cannot be read, a readable one may be the stray.
  return readings.some((values) => values.length === 0) ? [] : distinct(readings.flat());
}

/** A rate, as in "VAT 20% 4.00", or a letter that OCR took for a digit, as in "T0TAL 4.00". */
function isAside({ digits, before, after }: Readonly<Record<"digits" | "before" | "after", string>>): boolean {
  return /^ ?%/.test(after) || (digits.length === 1 && /\p{L}$/u.test(before) && /^\p{L}/u.test(after));
}

/** The readings of unsigned digits, in JavaScript's notation. */
function magnitudes(digits: string, decimal: () => Decimal): string[] {
  const whole = digits.replace(/\D/g, "");
  // A double holds 15 digits exactly.
  if (whole.replace(/^0+/, "").length > 15 || /[:/-]/.test(digits)) return [];
  const at = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  if (at < 0) return digits === whole || GROUPED.test(digits) ? [whole] : [];

  const [head, mark, tail] = [digits.slice(0, at), digits.charAt(at), digits.slice(at + 1)];
  if (!GROUPED.test(digits) && !(/^\d+$/.test(tail) && (/^\d*$/.test(head) || GROUPED.test(head)))) return [];
  const fraction = `${head.replace(/\D/g, "")}.${tail}`;
  if (TWO_WAYS.test(digits))
    return decimal() === undefined ? [fraction, whole] : [decimal() === mark ? fraction : whole];
  if (GROUPED.test(digits)) return [head.includes(mark) || decimal() === "none" ? whole : fraction];
  // OCR mistakes one mark for the other, as in "9.000.00". Only cents make that plain.
  if (head.includes(mark)) return tail.length === 2 ? [fraction] : [];
  return [head && tail.length === 3 && Number(head) > 0 && decimal() === "none" ? whole : fraction];
}

function signs(textBefore: string, textAfter: string): number[] {
  const [before, after] = [withoutCurrency(textBefore), withoutCurrency(textAfter)];
  if (/^ *(?:- *(?:$|\p{L}$)|CR\b)/u.test(after)) return [-1];
  if (/\([ .]*$/.test(before) && /^ *\)/.test(after)) return [-1];
  if (/^\( *$/.test(before) && /^ *% *\)/.test(after)) return [1, -1];
  if (!/(?<!-)-[ .]*$/.test(before)) return [1];
  // In "Total - 12.00" the dash may only part the label from its value.
  return /^\W*-[ .]*$/.test(before) || /[ :=]-$/.test(before) ? [-1] : [1, -1];
}
