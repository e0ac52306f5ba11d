import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { answerLines } from "../../src/cli/answers.ts";
import { count, list, pages, region } from "../../src/cli/flags.ts";
import { plain, toJson } from "../../src/cli/terminal.ts";

test("no text reaches a terminal with a control character, and JSON keeps its value", () => {
  const controls = fc.constantFrom("\x1b", "\x9b", "\x07", "\r", "\n", "\x7f", "\u202e", "\u2066");
  const texts = fc.string({ unit: fc.oneof(controls, fc.string({ unit: "binary", maxLength: 1 })) });
  const property = fc.property(texts, (text) => {
    assert.doesNotMatch(plain(text) + toJson({ [text]: text }), /[\p{Cc}\u202e\u2066]/u);
    assert.deepEqual(JSON.parse(toJson([text], 2)), [text]);
  });
  fc.assert(property, { seed: 1 });
  assert.equal(plain("Straße 東京 👩‍🍳"), "Straße 東京 👩‍🍳");
});

test("an answer shows its text, confidence, page and box", () => {
  const evidence = [{ page: 2, box: [412.33333, 596, 442, 613], text: "9.00" }] as const;
  const lines = answerLines({ text: "9.00", confidence: 0.984, evidence });
  assert.deepEqual(lines, ["9.00", "  confidence 0.98", "  page 2, box [412.33, 596, 442, 613]"]);
  assert.match(answerLines({ text: "yes", confidence: 1, evidence, derived: true }).join(), /derived.*: 9.00$/);
  const explanation = { type: "span", region: evidence[0], answer: "9.00" } as const;
  assert.deepEqual(answerLines({ text: "9.00", confidence: 1, evidence: [], explanation }).slice(2), [
    "  type span",
    "  read from page 2, box [412.33, 596, 442, 613]: 9.00",
  ]);
  assert.equal(answerLines({ text: null, confidence: 1, evidence: [] })[0], "(not in the document)");
});

test("flags take lists, pages and regions, and refuse the rest", () => {
  assert.deepEqual(list("tax form, letter", ["bill"]), ["bill", "tax form", "letter"]);
  assert.deepEqual(pages("1, 3-5"), [1, 3, 4, 5]);
  assert.deepEqual(region("2:[40, 600.5, 300, 650]"), { page: 2, box: [40, 600.5, 300, 650] });
  assert.deepEqual(region("0,0,1,1"), [0, 0, 1, 1]);
  const refused = { code: "commander.invalidArgument" };
  for (const text of ["", "0", "2-", "3-1", "1-999999999", "1.5"]) assert.throws(() => pages(text), refused);
  for (const text of ["1,2,3", "1,2,3,4,5", "5,0,1,1", "0:1,2,3,4", "a,b,c,d"])
    assert.throws(() => region(text), refused);
  for (const text of ["0", "-1", "2x", ""]) assert.throws(() => count(text), refused);
});
