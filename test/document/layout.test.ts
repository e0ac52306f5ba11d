import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { enclose } from "../../src/document/geometry.ts";
import { layOutPage, runsOf, textOf } from "../../src/document/layout.ts";
import type { Box, Page } from "../../src/document/types.ts";
import { toDisplayed } from "../../src/document/upright.ts";
import { typed } from "./pages.ts";

const RECEIPT = typed(`Corner Shop and Bakery
12 High Street, Old Town
Rye bread, sliced        3.20
Two pints of milk        1.45
Total to pay             4.65`);
const ROWS = [
  "Corner Shop and Bakery",
  "12 High Street, Old Town",
  "Rye bread, sliced | 3.20",
  "Two pints of milk | 1.45",
  "Total to pay | 4.65",
];

const rowsOf = (page: Page) =>
  runsOf(layOutPage(page, 1), (phrase) => phrase.row).map((row) => row.map(({ words }) => textOf(words)).join(" | "));

const turned = (page: Page, degrees: number): Page => ({
  ...page,
  segments: page.segments.map(({ text, box }) => ({ text, box: toDisplayed(box, degrees) })),
});

test("words a space apart make a phrase, and phrases come row by row", () => {
  assert.deepEqual(rowsOf(RECEIPT), ROWS);
});

test("the source's order and segment borders change nothing", () => {
  const groupings = fc.tuple(
    fc.shuffledSubarray([...RECEIPT.segments], { minLength: RECEIPT.segments.length }),
    fc.integer({ min: 1, max: 6 }),
  );
  fc.assert(
    fc.property(groupings, ([words, size]) => {
      const segments = runsOf([...words.entries()], ([index]) => Math.floor(index / size)).map((run) => {
        const own = run.map(([, word]) => word);
        return { text: own.map((word) => word.text).join(" "), box: enclose(own.map((word) => word.box)), words: own };
      });
      assert.deepEqual(layOutPage({ ...RECEIPT, segments }, 1), layOutPage(RECEIPT, 1));
    }),
    { seed: 1 },
  );
});

test("a page turned by its stated angle reads as the upright one, and keeps its displayed boxes", () => {
  fc.assert(
    fc.property(fc.constantFrom(0, 90, 180, 270), fc.integer({ min: -15, max: 15 }), (quarter, slant) => {
      const page = { ...turned(RECEIPT, quarter + slant), angle: quarter + slant };
      assert.deepEqual(rowsOf(page), ROWS);
      assert.deepEqual(layOutPage(page, 1)[0]!.words[0]!.box, page.segments[0]!.box);
    }),
    { seed: 2 },
  );
});

test("a slant that the source does not state is found from the words", () => {
  for (const degrees of [-6, -3, 3, 6]) assert.deepEqual(rowsOf(turned(RECEIPT, degrees)), ROWS);
});

test("a segment without words is cut into lines and words inside its box", () => {
  const page: Page = {
    width: 200,
    height: 50,
    segments: [{ text: "ab cd\nef\tgh", box: [0, 0, 94, 40], confidence: 0.5 }],
  };
  const words = layOutPage(page, 1).flatMap((phrase) => phrase.words);
  assert.deepEqual(
    words.map((word) => word.text),
    ["ab", "cd", "ef", "gh"],
  );
  assert.deepEqual(words[0]!.box.map(Math.round), [0, 0, 38, 20]);
  assert.deepEqual(words[3]!.box.map(Math.round), [56, 20, 94, 40]);
  assert.ok(words.every((word) => word.confidence === 0.5));
});

test("no word is lost or doubled, whatever the boxes", () => {
  const corner = fc.integer({ min: 0, max: 60 });
  const box = fc.tuple(corner, corner, corner, corner).map(([x, y, w, h]): Box => [x, y, x + w, y + h]);
  fc.assert(
    fc.property(fc.array(box, { maxLength: 40 }), fc.integer({ min: 0, max: 359 }), (boxes, angle) => {
      const segments = boxes.map((box, index) => ({ text: `w${index}`, box }));
      const words = layOutPage({ width: 120, height: 120, angle, segments }, 1).flatMap((phrase) => phrase.words);
      assert.deepEqual(words.map((word) => word.text).sort(), segments.map((word) => word.text).sort());
      assert.ok(words.every((word) => word.upright.every(Number.isFinite)));
    }),
    { seed: 3 },
  );
});
