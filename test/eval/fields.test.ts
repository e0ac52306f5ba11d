import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { judgeFields } from "../../src/eval/fields.ts";
import { summarise } from "../../src/eval/scores.ts";

const judged = (labels: object, data: unknown, skipped?: string[]) =>
  judgeFields(labels, { data, fields: {} }, skipped);
const f1Of = (labels: object, data: unknown, skipped?: string[]) => summarise(judged(labels, data, skipped)).f1;

test("counts right, wrong, missed and invented values", () => {
  const labels = { a: "x", b: 2, c: "2020-01-02", d: "missed", e: null, f: null, g: "missed too" };
  const scores = summarise(judged(labels, { a: "X", b: 3, c: "2020-01-02", d: null, e: "made up", unlabelled: 1 }));
  // Four values given, five labelled, two right.
  assert.deepEqual([scores.precision, scores.recall, scores.f1], [2 / 4, 2 / 5, 4 / 9]);
  assert.deepEqual([scores.count, scores.exact, scores.nullRate], [7, 3 / 7, 3 / 7]);
  assert.deepEqual([scores.falseNullRate, scores.trueNullRate], [2 / 5, 1 / 2]);
});

test("finds the best pairing of rows where the greedy one is worse", () => {
  const rows = (...cells: number[][]) => ({ rows: cells.map(([a, b, c, d, e]) => ({ a, b, c, d, e })) });
  // The first rows share three cells and leave none for the second rows. Crossed, each pair shares two.
  assert.equal(f1Of(rows([1, 1, 1, 1, 1], [7, 7, 7, 2, 2]), rows([1, 1, 1, 2, 2], [8, 8, 8, 1, 1])), 8 / 20);
});

test("a repeated row earns credit once, and its labelled columns count against precision", () => {
  const row = { name: "tea", amount: 2 };
  assert.equal(f1Of({ items: [row] }, { items: [row, { ...row, unlabelled: 1 }] }), 4 / 6);
  assert.equal(f1Of({ items: [] }, { items: [row] }), 0);
  assert.equal(f1Of({ items: [row, row] }, { items: [row] }), 4 / 6);
});

test("skips paths by the label's row and finds answers by the extracted row", () => {
  const labels = { total: 5, items: [{ name: "tea", amount: 2 }, { name: "bun" }] };
  const data = {
    total: 6,
    items: [
      { name: "bun", amount: 3 },
      { name: "tea", amount: 9 },
    ],
  };
  const fields = { "items.1.name": { text: "tea", confidence: 0.7, evidence: [] } };
  const judgements = judgeFields(labels, { data, fields }, ["total", "items.0.amount"]);
  assert.deepEqual(
    judgements.map(({ name, value, score, confidence }) => [name, value, score, confidence]),
    [
      ["items.*.name", "tea", 1, 0.7],
      ["items.*.name", "bun", 1, undefined],
    ],
  );
});

test("handles nested objects, lists of values and a lone value as a list of one", () => {
  assert.equal(
    f1Of({ to: { city: "Ulm" }, parties: ["Ann", "Bob"] }, { to: { city: "Ulm" }, parties: ["Bob"] }),
    4 / 5,
  );
  assert.equal(f1Of({ menu: { name: "tea" } }, { menu: [{ name: "tea" }] }), 1);
  assert.equal(f1Of({ constructor: "x" }, {}), 0);
});

test("F1 equals that of the best pairing found by trying them all", () => {
  type Row = Record<"a" | "b" | "c", number>;
  const shared = (x: Row, y: Row) => Number(x.a === y.a) + Number(x.b === y.b) + Number(x.c === y.c);
  const best = ([first, ...rest]: Row[], free: Row[]): number =>
    first
      ? Math.max(best(rest, free), ...free.map((row, i) => shared(first, row) + best(rest, free.toSpliced(i, 1))))
      : 0;
  const rows = fc.array(fc.record({ a: fc.nat(2), b: fc.nat(2), c: fc.nat(2) }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(rows, rows, (labels, found) => {
      assert.equal(
        f1Of({ rows: labels }, { rows: found }),
        (2 * best(labels, found)) / (3 * (labels.length + found.length)),
      );
    }),
    { seed: 1 },
  );
});
