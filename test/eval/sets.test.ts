import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { renumbering } from "../../adapters/recipe/sets/augment/numbers.ts";
import { repliesOf } from "../../adapters/recipe/sets/augment/rewrite.ts";
import { loadSet } from "../../adapters/recipe/sets/index.ts";
import { positions, Sheet } from "../../adapters/recipe/sets/sheet.ts";
import { byMerchant, readPart } from "../../adapters/recipe/sets/splits.ts";
import { cordView } from "../../adapters/recipe/sets/views.ts";
import { RESERVED_WORDINGS, TUNING_WORDINGS, WORDINGS } from "../../adapters/recipe/sets/wordings.ts";
import { containsCentre } from "../../src/document/geometry.ts";
import { similarity } from "../../src/eval/anls.ts";
import { Random } from "../../src/training/random.ts";
import { folder, jsonLines, pageOf, save } from "./files.ts";

const receipts = Array.from({ length: 60 }, (_, i) => ({
  id: i === 0 ? "X51006329399" : `r${i}`,
  pages: [pageOf(`M${i >> 1} STORES`, "NO 5. HIGH ROAD", "ULM", "SUBTOTAL 9.00", "TOTAL RM9.00", "CASH 9.00")],
  fields: { company: `M${i >> 1} STORES`, address: "NO 5, HIGH ROAD, ULM", total: "RM9.00" },
}));
mkdirSync(join(folder, "sroie"));
save("sroie/train.jsonl.gz", gzipSync(jsonLines(receipts)));

test("holds out whole merchants, and drops the twins of test documents", async () => {
  const [train, tune] = [await readPart(folder, "sroie", "train"), await readPart(folder, "sroie", "tune")];
  assert.equal(train.length + tune.length, 59);
  assert.ok(tune.length >= 8 && tune.length <= 9);
  assert.ok([...byMerchant(tune).keys()].every((merchant) => !byMerchant(train).has(merchant)));
});

test("teaches the page's own spelling, and the total on its own row without currency", async () => {
  const [sample] = await loadSet("sroie", folder, "tune", new Random(1));
  const replies = sample!.lessons.flatMap(({ reply }) => (reply && "text" in reply ? [reply] : []));
  assert.ok(replies.some(({ text }) => text.toUpperCase() === "NO 5. HIGH ROAD ULM"));
  const rows = replies.filter(({ text }) => text === "9.00").map(({ boxes }) => boxes![0]![1] / 30);
  assert.deepEqual([...new Set(rows)].sort(), [3, 4, 5]);
});

test("passes over the training part differ, and each reply stays on its page", async () => {
  const amounts = new Set<string>();
  for (const sample of await loadSet("sroie", folder, "train", new Random(1))) {
    for (const { text, boxes } of repliesOf(sample)) {
      const words = sample.page.segments.filter(({ box }) => boxes!.some((at) => containsCentre(at, box)));
      assert.ok(
        words
          .map((word) => word.text)
          .join(" ")
          .includes(text),
        text,
      );
      if (/^\d+\.\d\d$/.test(text)) amounts.add(text);
    }
  }
  assert.ok(amounts.size > 10);
});

test("renumbered amounts still add up, and dates and times stay valid", () => {
  for (let seed = 0; seed < 50; seed++) {
    const renumber = renumbering(new Random(seed));
    const [net, tax, total] = ["840.50", "84.05", "924.55"].map((amount) => Number(renumber(amount)));
    assert.ok(Math.abs(net! + tax! - total!) < 0.015);
    assert.match(renumber("25.000"), /^\d\d\.\d00$/);
    assert.match(renumber("31/01/2018"), /^[12]\d\/(0[1-9]|1[012])\/20[12]\d$/);
    assert.match(renumber("23:59:07"), /^23:[0-5]\d:[0-5]\d$/);
    assert.equal(renumber("7.5%"), "7.5%");
  }
});

test("a crop keeps the wanted row and its neighbours within the budget", () => {
  const sheet = new Sheet(pageOf(..."abcdefghi"));
  const cropped = sheet.crop([sheet.exactly("e")[0]!.boxes], 3 * positions(sheet.rows[0]!));
  assert.deepEqual(cropped.lines, ["d", "e", "f"]);
});

test("no taught question is near a held-out wording", () => {
  const taught = Object.values(WORDINGS).flatMap(([, , questions]) => questions.split("|"));
  for (const held of [...Object.values(RESERVED_WORDINGS), ...Object.values(TUNING_WORDINGS)]) {
    assert.deepEqual(
      taught.filter((question) => similarity(question, held) > 0.65),
      [],
    );
  }
});

test("the CORD view has numbers, and null for what the parse lacks", () => {
  const parse = { menu: { nm: "TEH", cnt: "2X", price: "Rp 11.000" }, total: { total_price: "11,000.00" } };
  const { total, tax, items } = cordView({ id: "a", pages: [], fields: parse }).fields!;
  assert.deepEqual(
    [total, tax, items],
    [11000, null, [{ description: "TEH", quantity: 2, unitPrice: null, amount: 11000 }]],
  );
});
