import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { anls, similarity } from "../../src/eval/anls.ts";

test("scores by the distance over the longer length", () => {
  assert.equal(anls("kitten", ["sitting"]), 1 - 3 / 7);
  assert.equal(anls("Sunday", ["Saturday"]), 1 - 3 / 8);
  assert.equal(anls("😀bcd", ["😁bcd"]), 0.75);
});

test("ignores case and runs of white space, and nothing else", () => {
  assert.equal(anls("  ACME\n Ltd ", ["acme ltd"]), 1);
  assert.equal(anls("acme ltd.", ["acme ltd"]), 1 - 1 / 9);
  assert.equal(anls("acmeltd", ["acme ltd"]), 1 - 1 / 8);
});

test("gives nothing from half the letters wrong", () => {
  assert.equal(anls("abxy", ["abcd"]), 0);
  assert.equal(anls("abcxy", ["abcde"]), 0.6);
});

test("takes the closest accepted answer, and null only where there is none", () => {
  assert.equal(anls("9.00", ["nine", "9.00", "9.0"]), 1);
  assert.deepEqual([anls(null, []), anls(null, ["x"]), anls("x", [])], [1, 0, 0]);
});

test("agrees with the recursive definition of edit distance", () => {
  const distance = (a: string, b: string): number => {
    if (!a || !b) return a.length + b.length;
    const [restA, restB] = [a.slice(1), b.slice(1)];
    return Math.min(distance(restA, b) + 1, distance(a, restB) + 1, distance(restA, restB) + Number(a[0] !== b[0]));
  };
  const text = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(text, text, (a, b) => similarity(a, b) === 1 - distance(a, b) / Math.max(a.length, b.length)),
    { seed: 1 },
  );
});
