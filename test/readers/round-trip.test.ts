import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import type { Document, Word } from "../../src/document/types.ts";
import { LaytextError } from "../../src/errors.ts";
import { read } from "./reading.ts";
import { type Item, RECEIPT, typeset, WRITERS } from "./writers.ts";

const word = fc.string({ unit: fc.constantFrom(..."aZ09.$€ßé'&;>-中😀"), minLength: 1, maxLength: 8 });
const lines = fc.array(fc.array(word, { minLength: 2, maxLength: 5 }), { minLength: 1, maxLength: 5 });

const LINES_ONLY = ["docling", "paddle2", "paddle3", "easyOcr", "rapidOcr", "layTextLlm"];
const SIZELESS = ["textract", "paddle2", "paddle3", "easyOcr", "rapidOcr"];
const UPRIGHT_ONLY = ["docling", "own"];

describe("a page written in each format reads back", () => {
  for (const [name, write] of Object.entries(WRITERS)) {
    it(name, () => {
      const turns = fc.integer({ min: 0, max: UPRIGHT_ONLY.includes(name) ? 0 : 3 });
      const property = fc.asyncProperty(lines, turns, async (lines, turns) => {
        const sheet = typeset(lines, turns);
        const source = write(sheet);
        const document = await read(typeof source === "string" ? source : JSON.stringify(source));
        assert.deepEqual(await read(source), document);
        const page = document.pages[0]!;
        const scale = name === "textract" ? [sheet.width / page.width, sheet.height / page.height] : [1, 1];
        const found = ({ text, box }: Word) => [text, box.map((edge, at) => Math.round(edge * scale[at % 2]!))];
        const expected = ({ text, box }: Item) => [text, box];
        assert.deepEqual(page.segments.map(found), sheet.lines.map(expected));
        assert.equal(page.angle, [undefined, 90, 180, -90][turns]);
        if (!SIZELESS.includes(name)) assert.deepEqual([page.width, page.height], [sheet.width, sheet.height]);
        if (LINES_ONLY.includes(name)) return;
        const words = page.segments.flatMap(({ words }) => words!);
        assert.deepEqual(
          words.map(found),
          sheet.lines.flatMap(({ words }) => words.map(expected)),
        );
        assert.ok(words.every(({ confidence }) => confidence === 0.9));
      });
      return fc.assert(property, { seed: 1, numRuns: 15 });
    });
  }
});

function assertSound(document: Document): void {
  assert.deepEqual(JSON.parse(JSON.stringify(document)), document);
  for (const { width, height, segments } of document.pages) {
    assert.ok(width > 0 && height > 0);
    for (const { text, box, confidence = 0 } of segments.flatMap((segment) => [segment, ...(segment.words ?? [])])) {
      assert.ok(text && text === text.trim());
      assert.ok(
        0 <= box[0] && box[0] <= box[2] && box[2] <= width && 0 <= box[1] && box[1] <= box[3] && box[3] <= height,
      );
      assert.ok(confidence >= 0 && confidence <= 1);
    }
  }
}

const TOKEN = /"[^"]*"|[\d.]+|\w+|./gs;
const DAMAGE = [
  "",
  "0",
  "-1",
  "1e308",
  "-1e308",
  "5e-324",
  "1e999",
  "null",
  "true",
  '""',
  '"x"',
  "[]",
  "{}",
  "[[]]",
  "[null]",
  '"__proto__"',
  '"\\ud800"',
  "<",
  ">",
  "</",
  "&",
  '"',
  "\t",
  "\n",
];

describe("a damaged file gives a sound document or a typed error that does not quote it", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...DAMAGE), fc.nat())), {
    minLength: 1,
    maxLength: 3,
  });
  for (const [name, write] of Object.entries(WRITERS)) {
    it(name, () => {
      const source = write(RECEIPT);
      const tokens = (typeof source === "string" ? source : JSON.stringify(source)).match(TOKEN)!;
      // Damage to punctuation stops at the JSON parser, so most edits go to names and values.
      const places = tokens.flatMap((token, at) => (/\w/.test(token) || at % 4 === 0 ? [at] : []));
      const property = fc.asyncProperty(edits, async (edits) => {
        const damaged = [...tokens];
        for (const [at, put] of edits)
          damaged[places[at % places.length]!] = typeof put === "string" ? put : tokens[places[put % places.length]!]!;
        await read(damaged.join("")).then(assertSound, (error) => {
          assert.ok(error instanceof LaytextError, error);
          assert.doesNotMatch(error.message, /Müller|Total|9\.00/);
        });
      });
      return fc.assert(property, { seed: 2, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
    });
  }
});
