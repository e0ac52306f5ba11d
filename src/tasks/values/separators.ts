import { withoutCurrency } from "./currency.ts";
import { type Decimal, type Mark, MEASURE } from "./number.ts";
import { around } from "./text.ts";

/** Currencies whose amounts are printed without a fraction, whichever mark groups them. */
const WHOLE = ["IDR", "JPY", "KRW", "VND", "CLP", "COP", "ISK", "HUF", "PYG"];
const THOUSANDTHS = ["KWD", "BHD", "OMR", "JOD", "TND", "LYD"];

/** How many times its rival a kind of evidence must be. OCR misreads a mark now and then. */
const LEAD = 3;

export const hasWholeAmounts = (currencies: ReadonlySet<string>): boolean =>
  currencies.size > 0 && [...currencies].every((code) => WHOLE.includes(code));

/**
 * The decimal mark that a document's numbers show.
 * `usual` is the mark of the place that the document comes from, for when they show nothing.
 */
export function decimalOf(text: string, currencies: ReadonlySet<string>, usual: Mark | undefined): Decimal {
  const { decimals, triples, priced } = countNumerals(text);
  const shown = decimals["."] + decimals[","];
  const leader = ([".", ","] as const).find((mark) => decimals[mark] > LEAD * (shown - decimals[mark]));
  const allTriples = triples["."] + triples[","];

  if (THOUSANDTHS.some((code) => currencies.has(code))) {
    return leader ?? ([".", ","] as const).find((mark) => triples[mark] > LEAD * (allTriples - triples[mark]));
  }
  if (shown === 0 && priced) return "none";
  if (allTriples >= LEAD * Math.max(1, shown) && (shown === 0 || leader !== usual)) return "none";
  if (!leader) return shown === 0 ? usual : undefined;
  // "40.000", "60.000" and one "40.00" is more likely a lost digit than a decimal point.
  return triples[leader] > decimals[leader] && currencies.size === 0 && leader !== usual ? undefined : leader;
}

/** Counts the numerals that show a decimal mark, and the triples, such as "1.234", that could go either way. */
function countNumerals(text: string) {
  const decimals = { ".": 0, ",": 0 };
  const triples = { ".": 0, ",": 0 };
  let priced = false;
  for (const { 0: digits, index } of text.matchAll(/\d+(?:[.,':/-]\d+)*/g)) {
    const mark = /([.,])\d+$/.exec(digits)?.[1] as Mark | undefined;
    if (!mark) continue;
    const [before, after] = around(text, index, digits);
    if (/^[1-9]\d{0,2}(?:[.,]\d{3})+$/.test(digits)) {
      if (MEASURE.test(after)) continue;
      triples[mark]++;
      const lead = /\S*\s?$/.exec(before)![0];
      priced ||= withoutCurrency(lead) !== lead || /^ ?\p{Sc}/u.test(after);
    } else if (/^(?:\d+[.,]\d\d|0[.,]\d+|[1-9]\d{0,2}(?:(?:[,']\d{2,3})+\.|(?:[.']\d{3})+,)\d+)$/.test(digits)) {
      if (!/^ ?(?:%|uhr\b|h\b|[ap]m\b)/i.test(after)) decimals[mark]++;
    }
  }
  return { decimals, triples, priced };
}
