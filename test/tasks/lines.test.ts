import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../src/document/layout.ts";
import { Spans, toBytes } from "../../src/prompt/spans.ts";
import { absent, copied } from "../../src/tasks/decoding/finding.ts";
import { Lines } from "../../src/tasks/decoding/lines.ts";
import { typed } from "../document/pages.ts";
import { format, tokenizer } from "../prompt/support.ts";

/** The row that the layout suggests after the one whose cells are the first occurrences of these texts. */
async function after(page: string, ...cells: (string | null)[]) {
  const spans = new Spans(await format.passage(layOut({ pages: [typed(page)] })), tokenizer);
  const find = (text: string) => text.split(" ").map((word) => spans.occurrences(toBytes(word))[0]!);
  const row = new Lines(spans.passage).after(cells.map((text) => (text ? copied(spans, find(text), 1) : absent(1))));
  return row && { cells: row.cells.map((cell) => cell?.words.join(" ")), isSure: row.isSure };
}

test("the next row is the next line with the same columns, past a wrapped description", async () => {
  const page = "Oak shelf    2     40.00\nwith hooks\nLamp         1    118.50\nTotal             158.50";
  assert.deepEqual(await after(page, "Oak shelf with hooks", "2", null, "40.00"), {
    cells: ["Lamp", "1", "", "118.50"],
    isSure: true,
  });
  assert.equal(await after(page, "Lamp", "1", "118.50"), undefined);
});

test("counts and signs inside a phrase or a word are cut as in the row before", async () => {
  assert.deepEqual(await after("2x Green tea    £5.00\n1x Scone        £3.20", "2", "Green tea", "5.00"), {
    cells: ["1", "Scone", "3.20"],
    isSure: false,
  });
});

test("a row over two lines moves down as a whole", async () => {
  const page = "Apples\n  2    1.50    3.00\nPears\n  4    2.25    9.00";
  assert.deepEqual((await after(page, "Apples", "1.50", "3.00"))?.cells, ["Pears", "2.25", "9.00"]);
});
