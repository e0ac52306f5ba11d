import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { compare, type Scalar } from "../../src/eval/compare.ts";

type Pair = readonly [Scalar | null, Scalar | null];

test("a typed value equals itself and the text that prints it", () => {
  const pairs: Pair[] = [
    [0.1 + 0.2, 0.3],
    [null, null],
    ["RM 9.00", 9],
    ["Rp. 44.900", 44900],
    ["(12.00)", -12],
    ["12.00-", -12],
    ["1,23,456.50", 123456.5],
    ["Yes", true],
    ["03/08/14", "2014-08-03"],
    ["August 3rd, 2014", "2014-08-03"],
    ["3. März 2014", "2014-03-03"],
  ];
  for (const [a, b] of pairs) assert.deepEqual([compare(a, b), compare(b, a)], [1, 1], `${a}`);
});

test("a typed value gets no credit for being close", () => {
  const pairs: Pair[] = [
    [9.01, 9],
    [-9, 9],
    [0, null],
    [false, null],
    [true, 1],
    ["9,00", 900],
    ["9.00", 900],
    ["2 x 4.50", 4.5],
    ["free", 0],
    ["2014-03-08", "2014-08-03"],
    ["3 July 2014", "2014-08-03"],
    ["03/08/2015", "2014-08-03"],
  ];
  for (const [a, b] of pairs) assert.deepEqual([compare(a, b), compare(b, a)], [0, 0], `${a}`);
});

test("two texts are compared as text, even where they hold numbers", () => {
  assert.equal(compare("9.00", "$9.00"), 0.8);
});

test("reads every amount as Intl prints it, and not its neighbour", () => {
  const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN");
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), locale, (cents, name) => {
      const text = (cents / 100).toLocaleString(name, { style: "currency", currency: "EUR" });
      return compare(text, cents / 100) === 1 && compare(text, (cents + 1) / 100) === 0;
    }),
    { seed: 1 },
  );
});
