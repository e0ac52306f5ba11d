import assert from "node:assert/strict";
import { test } from "node:test";
import { layOutPage } from "../../src/document/layout.ts";
import { spanOf, surest } from "../../src/encoders/heads/answers.ts";
import { entitiesOf, kindsAsked, replyTo } from "../../src/encoders/heads/entities.ts";
import { typed } from "../document/pages.ts";

const words = layOutPage(typed("Green tea 2.50\nBun 1.00\nCake\nTotal 3.50"), 1).flatMap((phrase) =>
  phrase.words.map((word) => ({ word, phrase })),
);
/** Two tokens for each word. */
const page = { words, tokens: words.flatMap((_, word) => [{ word }, { word }]) };
const peak = (size, at) => Float32Array.from({ length: size }, (_, index) => (index === at ? 9 : 0));

test("tags become values and rows, by each word's first token", () => {
  const labels = ["O", "B-MENU.NM", "I-MENU.NM", "B-MENU.PRICE", "B-TOTAL", "B-TIP"];
  const logits = [1, 2, 3, 1, 3, 1, 0, 4].flatMap((label) => [peak(6, label), peak(6, 5)]);
  const reply = (query) => replyTo(query, kindsAsked(query, labels), [entitiesOf(page, logits, labels)]);
  const { rows } = reply({ kind: "rows", question: "menu", columns: ["nm", "price (with tax)"] });
  assert.deepEqual(
    rows.map((row) => row.map(({ text }) => text)),
    [
      ["Green tea", "2.50"],
      ["Bun", "1.00"],
      ["Cake", null],
    ],
  );
  assert.deepEqual(
    ["total", "tip"].map((question) => reply({ kind: "value", question }).text),
    ["3.50", null],
  );
});

test("an answer is widened to whole words, and wins over another window's absence", () => {
  const window = (start, end) => {
    const [starts, ends] = [peak(12, start), peak(12, end)];
    return {
      offset: 3,
      first: 4,
      count: 8,
      rows: Array.from(starts, (logit, row) => Float32Array.of(logit, ends[row])),
    };
  };
  const [found, none] = [spanOf(page, window(6, 7)), spanOf(page, window(0, 0))];
  assert.deepEqual([surest([none, found]).text, surest([none]).text], ["Bun 1.00", null]);
});
