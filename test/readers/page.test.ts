import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { DraftSegment } from "../../src/readers/draft.ts";
import { buildPage } from "../../src/readers/page.ts";
import { cleanText, wrapText } from "../../src/readers/words.ts";
import { read } from "./reading.ts";
import { textract, typeset } from "./writers.ts";

const build = (...segments: DraftSegment[]) => buildPage({ width: 100, height: 200, segments }, 1);

/** A 60 × 10 line whose top left corner is at (50, 100), turned clockwise. */
function turned(text: string, degrees: number): DraftSegment {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const corners = [
    [0, 0],
    [60, 0],
    [60, 10],
    [0, 10],
  ] as const;
  return { text, box: corners.flatMap(([x, y]) => [50 + x * cos - y * sin, 100 + x * sin + y * cos]) };
}

describe("buildPage", () => {
  it("clamps boxes, rights reversed ones and keeps empty ones", () => {
    const { segments } = build(
      { text: "a", box: [-5, -5, 120, 1e308] },
      { text: "b", box: [9, 8, 1, 2] },
      { text: "c", box: [3, 3, 3, 3] },
    );
    assert.deepEqual(
      segments.map(({ box }) => box),
      [
        [0, 0, 100, 200],
        [1, 2, 9, 8],
        [3, 3, 3, 3],
      ],
    );
  });

  it("takes the text's extent where the size is missing or in other units", () => {
    const segments = [
      { text: "a", box: [500, 10, 600, 20] },
      { text: "b", box: [700, 30, 800, 40] },
    ];
    const [missing, small] = [buildPage({ segments }, 1), build(...segments)];
    assert.deepEqual([missing.width, missing.height, small.width, small.height], [800, 40, 800, 200]);
  });

  it("keeps text without a box beside its neighbour, and refuses a page with no box at all", () => {
    assert.deepEqual(build({ text: "No.", box: [1, 2, 3, 4] }, { text: "222" }).segments[1], {
      text: "222",
      box: [1, 4, 1, 4],
    });
    assert.throws(() => buildPage({ segments: [{ text: "a" }] }, 7), { code: "PAGE_UNREADABLE", message: /^Page 7/ });
  });

  it("follows the direction of most of the text", () => {
    assert.equal(build(turned("a long line", 10), turned("another line", 10), turned("PAID", -40)).angle, 10);
    assert.equal(build(turned("a long line", 179), turned("a longer line", -179), turned("stamp", 0)).angle, -179);
  });

  it("does not take right-to-left text for a page upside down", () => {
    const words = [
      { text: "סך", box: [60, 0, 90, 9] },
      { text: "הכל", box: [10, 0, 50, 9] },
    ];
    assert.equal(build({ text: "", words }).angle, undefined);
  });

  it("joins the words that the line shows unspaced, and keeps a line that says more than its words", () => {
    const words = [..."$9."].map((text, at) => ({ text, box: [at, 0, at + 1, 5], confidence: 0.5 + at / 10 }));
    assert.deepEqual(build({ text: "$9.", words }).segments[0]!.words, [
      { text: "$9.", box: [0, 0, 3, 5], confidence: 0.5 },
    ]);
    assert.deepEqual(build({ text: "$9.00", words }).segments, [{ text: "$9.00", box: [0, 0, 3, 5] }]);
  });

  it("finds the shape of a page in fractions from its glyphs, at any quarter turn", async () => {
    for (const [turns, size] of [
      [667, 1000],
      [1000, 667],
    ].entries()) {
      const [page] = (await read(textract(typeset([["Invoice", "number"], ["Total"]], turns)))).pages;
      assert.deepEqual([page!.width, page!.height], size);
    }
  });
});

describe("text", () => {
  it("is composed and loses only invisible characters", () => {
    assert.equal(cleanText("\ufeff Cafe\u0301\u00a0\t37 µm\0 \r\n № 5 Zell\u00ad"), "Café 37 µm\n№ 5 Zell-");
  });

  it("wraps into as many lines as its box holds", () => {
    const text = "Payment is due within thirty days of the date of this bill";
    assert.equal(wrapText(text, [0, 0, 290, 12]), text);
    assert.equal(wrapText(text, [0, 0, 100, 36]), "Payment is due within\nthirty days of the\ndate of this bill");
    assert.equal(wrapText("Customer copy only", [0, 0, 12, 200]), "Customer copy only");
  });
});
