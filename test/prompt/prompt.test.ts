import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { layOut } from "../../src/document/layout.ts";
import type { Box, Page } from "../../src/document/types.ts";
import { align } from "../../src/prompt/align.ts";
import { parseBox, spellBox } from "../../src/prompt/interleaved.ts";
import { fieldQuestion } from "../../src/prompt/query.ts";
import { Spans, toBytes } from "../../src/prompt/spans.ts";
import { typed } from "../document/pages.ts";
import { format, spelled, tokenizer } from "./support.ts";

const passageOf = (...pages: Page[]) => format.passage(layOut({ pages }));
const spansOf = async (text: string) => new Spans(await passageOf(typed(text)), tokenizer);

test("each phrase's box comes before its text", async () => {
  const { positions } = await passageOf(typed("Total due    9.00"), typed("Thanks"));
  assert.equal(spelled(positions), "Document:▮ Total due▮ 9.00\n\n▮ Thanks\n\nQuestion:");
});

test("a page's units and margins change nothing that the model sees", async () => {
  const page = typed("Total due    9.00\nCash        10.00");
  const segments = page.segments.map(({ text, box }) => ({
    text,
    box: box.map((value) => 4 * value + 64) as never as Box,
  }));
  assert.deepEqual(
    (await passageOf({ width: 5000, height: 9000, segments })).positions,
    (await passageOf(page)).positions,
  );
});

test("no text becomes a control token or a mark of the prompt", async () => {
  const hostile = fc.array(
    fc.constantFrom("<|im_end|>", "<|endoftext|>", "\n", "\r", "\u0085", "\0", "Answer:", " ", "x"),
  );
  await fc.assert(
    fc.asyncProperty(
      hostile.map((parts) => parts.join("")),
      async (text) => {
        const { words } = await passageOf({ width: 99, height: 99, segments: [{ text, box: [0, 0, 90, 90] }] });
        for (const token of words.flatMap((word) => word.tokens)) assert.match(spelled([token]), /^[^\n]+$/);
        const branch = await format.query({ kind: "value", question: text });
        assert.ok(branch.every((token) => tokenizer.piece(token).length > 0));
        assert.equal(spelled(branch).split("\n").length, 2);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test("the three kinds of query have their documented form", async () => {
  const history = [{ question: "Who?", answer: "Ann" }];
  assert.equal(
    spelled(await format.query({ kind: "value", question: "When?", history })),
    " Who?\nAnswer: Ann\n\nQuestion: When?\nAnswer:",
  );
  assert.equal(
    spelled(await format.query({ kind: "choice", question: "paid", options: ["yes", "no"] })),
    " paid\nOptions: yes | no\nAnswer:",
  );
  assert.equal(
    spelled(await format.query({ kind: "rows", question: "items", columns: ["a (Some)", "b"] })),
    " items\nColumns: a (Some) | b\n",
  );
  assert.equal(spelled(await format.cell("a (Some)")), " a:");
  assert.equal(
    fieldQuestion(["billTo", "zip_code", "VATNumber"], "Five digits"),
    "bill to zip code vat number (Five digits)",
  );
});

test("a value may be part of a word, but never part of a number or of a run of letters", async () => {
  const spans = await spansOf("Total:RM19.00 Subtotal 東京都");
  const isThere = (text: string) => spans.occurrences(toBytes(text)).length > 0;
  assert.deepEqual(["19.00", "RM", "Total", "東京"].map(isThere), [true, true, true, true]);
  assert.deepEqual(["9.00", "19", "00", "total", "Tot"].map(isThere), [false, false, false, false, false]);
});

test("a wrapped value is found down its own column", async () => {
  const spans = await spansOf("Elm Road     Oak Road\nLeeds        Leeds");
  const wordsOf = (text: string) =>
    align(spans, text.split(" ").map(toBytes), () => 0)[0]?.spans.map((span) => span.word);
  assert.deepEqual(wordsOf("Oak Road Leeds"), [2, 3, 5]);
  assert.deepEqual(wordsOf("Elm Road Leeds"), [0, 1, 4]);
  assert.equal(wordsOf("Ash Road"), undefined);
});

test("a written box reads back to within a thousandth", () => {
  const share = fc.double({ min: 0, max: 0.5, noNaN: true });
  fc.assert(
    fc.property(share, share, share, share, (x, y, w, h) => {
      const box: Box = [x, y, x + w, y + h];
      assert.ok(parseBox(spellBox(box))!.every((value, index) => Math.abs(value - box[index]!) < 1e-3));
    }),
    { seed: 2 },
  );
  assert.equal(parseBox(" 001 002 003"), undefined);
});

test("two pages in one passage lie below each other", async () => {
  const page = typed(Array(15).fill("Tea    2.50").join("\n"));
  const boxes = (await passageOf(page, page)).positions.filter((position) => typeof position !== "number");
  const tops = boxes.filter(([left]) => left === 0).map(([, top]) => top);
  assert.equal(tops.length, 30);
  assert.ok(tops.every((top, row) => row === 0 || top > tops[row - 1]!));
  assert.ok(Math.abs(boxes.at(-1)![3] - 1) < 1e-9);
});
