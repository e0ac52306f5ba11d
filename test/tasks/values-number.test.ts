import assert from "node:assert/strict";
import { it } from "node:test";
import * as fc from "fast-check";
import { parsersFor } from "../../src/tasks/values/parsers.ts";
import { pageOf, reading } from "./values-support.ts";

const number = (printed: string, lines?: string[], locale?: string) => reading("number", printed, lines, locale);

function expectAll(cases: Record<string, number[]>) {
  for (const [printed, expected] of Object.entries(cases)) assert.deepEqual(number(printed), expected, printed);
}

it("reads numbers that speak for themselves", () => {
  expectAll({
    "1.234,56": [1234.56],
    "1,234.56": [1234.56],
    "3 038,14 EUR": [3038.14],
    "1’234.50": [1234.5],
    "1,23,456.78": [123456.78],
    "1.234.567": [1234567],
    "0,492": [0.492],
    "$.50": [0.5],
    "Rs.500/-": [500],
    "1.234,-": [1234],
    "Fr. 12.–": [12],
    "12€50": [12.5],
    "１２．５０": [12.5],
    "9.000.00": [9000],
    "12. 50": [12.5],
    "2.5 million": [2.5e6],
    "20%": [20],
  });
});

it("keeps signs", () => {
  expectAll({
    "(12.00)": [-12],
    "($12.00)": [-12],
    "12.00-": [-12],
    "12,00 €-": [-12],
    "−12.00": [-12],
    "-$12.00": [-12],
    "RM-12.00": [-12],
    "-Rp. 500": [-500],
    "12.00 CR": [-12],
    "Discount -12.00": [-12],
    "-0.00": [0],
    "-----12.00": [12],
    "(2 items)": [2],
    "VAT (20%)": [20],
    "Total - 12.00": [12, -12],
  });
});

it("sets strays aside, but does not choose between two numbers", () => {
  expectAll({
    "$8.00 T": [8],
    x2: [2],
    "2 Pcs": [2],
    "VAT 20% 4.00": [4],
    "T0TAL 4.00": [4],
    "2 31.00": [2, 31],
    "20K": [20, 20000],
  });
});

it("refuses what is not a number", () => {
  expectAll({ free: [], "21:900": [], "03/04/2019": [], "1½": [], "1,2,3": [], "1e5": [], "12345678901234567890": [] });
});

it("settles three digits after a mark from the rest of the document", () => {
  assert.deepEqual(number("1.234"), [1.234, 1234]);
  assert.deepEqual(number("1.234", ["Summe 12,50"]), [1234]);
  assert.deepEqual(number("1.234", ["Total 12.50"]), [1.234]);
  assert.deepEqual(number("1.234", ["12.50", "12,50"]), [1.234, 1234]);
  assert.deepEqual(number("1.234", ["03.04.2019", "14.30 Uhr"]), [1.234, 1234]);
  assert.deepEqual(number("1.234", ["Facture", "Montant TTC"]), [1234]);
  assert.deepEqual(number("$1,200"), [1200]);
  assert.deepEqual(number("2.459", ["Austin, TX 78701", "10.523 gal", "$2.459", "Total $25.88"]), [2.459]);
});

it("knows currencies with no decimals and with three", () => {
  assert.deepEqual(number("44,900", ["Rp 50.000", "Change 0,00"]), [44900]);
  assert.deepEqual(number("44,900", [], "id-ID"), [44900]);
  assert.deepEqual(number("44,900", ["Cash 50,000", "Change 5,100"]), [44900]);
  assert.deepEqual(number("1.250", ["KWD 2.500", "3.750", "5.000"]), [1.25]);
  assert.deepEqual(number("1.250 kg", ["Rp 50.000"]), [1.25, 1250]);
});

it("lets a locale settle doubts, and nothing else", () => {
  assert.deepEqual(number("1.234", ["12.50"], "de-DE"), [1234]);
  assert.deepEqual(number("1,234.56", [], "de-DE"), [1234.56]);
  for (const locale of ["", "not a locale", "xx"]) {
    assert.throws(() => parsersFor(pageOf(), locale), { code: "INVALID_ARGUMENT" });
  }
});

const LOCALES = ["en-US", "en-IN", "de-DE", "de-CH", "de-AT", "fr-FR", "es-ES", "nl-NL", "pt-BR", "sv-SE", "pl-PL"];
const locales = fc.constantFrom(...LOCALES);

it("reads back any amount that Intl writes", () => {
  const style = fc.record({
    currency: fc.constantFrom("EUR", "USD", "CHF", "GBP"),
    currencySign: fc.constantFrom("standard", "accounting"),
  });
  fc.assert(
    fc.property(fc.integer({ min: -1e11, max: 1e11 }), locales, style, (cents, locale, options) => {
      const printed = (cents / 100).toLocaleString(locale, { style: "currency", ...options });
      assert.deepEqual(number(printed), [cents / 100], printed);
    }),
    { seed: 4, numRuns: 400 },
  );
});

it("reads back any number under its locale, and never misreads it without", () => {
  fc.assert(
    fc.property(fc.nat(9_999_999), fc.constantFrom(1, 10, 100, 1000), locales, (digits, scale, locale) => {
      const printed = (digits / scale).toLocaleString(locale);
      assert.deepEqual(number(printed, [], locale), [digits / scale], printed);
      assert.ok(number(printed).includes(digits / scale), printed);
    }),
    { seed: 4, numRuns: 400 },
  );
});
