import type { Random } from "../../../../src/training/random.ts";

const DATE = /(?<![\d.,])\d{1,4}(?:\/\d\d?\/|-\d\d?-|\.\d\d?\.)\d{2,4}(?!\d)/;
const TIME = /\d\d?:[0-5]\d(?::[0-5]\d)?(?!\d)/;
/** A date, a time, or digits with the marks inside them and any percent sign after them. */
export const NUMBER = new RegExp(`${DATE.source}|${TIME.source}|\\d+(?:[.,]\\d+)*%?`);

const AMOUNT = /^(\d{1,3}(?:([.,])\d{3})+|\d+)(?:([.,])(\d\d))?$/;
/** Rates, quantities, rounding adjustments and small counts. */
const KEPT = /%$|^(\d\d?|[12]\.00|\d,00|\d[.,]0|0[.,]0\d)$/;
const YEAR = /^(1[5-9]|20)\d\d$/;

/**
 * Another number for each number of a page. Amounts share one factor, so that they still add up to within rounding.
 * Dates and times stay valid and keep their format, and codes keep their length.
 */
export function renumbering(random: Random): (number: string) => string {
  const factor = random.float(0.5, 2.5);
  const [months, days, years, minutes] = [random.int(0, 11), random.int(0, 15), random.int(0, 9), random.int(1, 59)];
  const digits = ["0", ...random.shuffled([..."123456789"])];
  const like = (old: string, value: number) => String(value).padStart(old.length, "0");
  // A part of a date may be its day, month or year, so it moves only among the values that can be the same things.
  const datePart = (part: string): string => {
    const value = Number(part);
    if (YEAR.test(part)) return String(value + years);
    if (value >= 1 && value <= 12) return String(1 + ((value - 1 + months) % 12)).padStart(part.length, "0");
    return value >= 13 && value <= 31 ? like(part, 13 + ((value - 13 + days) % 16)) : part;
  };
  return (number) => {
    if (KEPT.test(number) || YEAR.test(number)) return number;
    if (DATE.test(number)) return number.replace(/\d+/g, datePart);
    if (TIME.test(number)) return number.replace(/(?<=:)\d\d/g, (part) => like(part, (Number(part) + minutes) % 60));
    const [, whole, group, point, cents] = AMOUNT.exec(number) ?? [];
    const isAmount = whole && whole.length < 14 && (group || point || /^[1-9]\d{1,3}00$/.test(whole));
    if (!isAmount) return number.replace(/\d/g, (digit) => digits[Number(digit)]!);
    const value = Number(`${whole.replace(/\D/g, "")}.${cents ?? 0}`);
    // Prices in thousands are round, and a round factor keeps them so.
    const scaled = value * (point && value < 1000 ? factor : Math.round(factor * 10) / 10);
    const [units, fraction] = scaled.toFixed(point ? 2 : 0).split(".");
    return units!.replace(/\B(?=(\d{3})+$)/g, group ?? "") + (point ? point + fraction : "");
  };
}
