import assert from "node:assert/strict";
import { test } from "node:test";
import { layOutPage } from "../../src/document/layout.ts";
import { addPage, Example } from "../../src/training/example.ts";
import { Random } from "../../src/training/random.ts";
import type { Lesson } from "../../src/training/sample.ts";
import { boxOf, typed } from "../document/pages.ts";
import { format, spelled } from "../prompt/support.ts";

const PAGE = typed("Tea      9\nTotal    9");

async function taught(lesson: Lesson, boxShare = 0) {
  const example = new Example({});
  const options = { random: new Random(1), boxShare, maxTokens: 999 };
  const dropped = await addPage(example, format, layOutPage(PAGE, 1), [lesson], options);
  const branch = spelled(example.tokens.filter((_, row) => example.branches[row] !== 0));
  return { example, dropped, branch, targets: spelled(example.targets.map(([, token]) => token)) };
}

test("the pointer is taught the occurrence in the lesson's box, and its label", async () => {
  const reply = { text: "9", boxes: [boxOf(PAGE, "9", 1)], label: boxOf(PAGE, "Total") };
  const { example, branch, targets } = await taught({ kind: "value", question: "total", reply });
  assert.deepEqual([branch, targets], [" total\nAnswer: 9", " 9\n"]);
  const upTo = example.pointers.map(([, ...sources]) =>
    sources.map((row) => spelled(example.tokens.slice(0, row + 1))),
  );
  const page = "Document:▮ Tea▮ 9▮ Total";
  assert.deepEqual(upTo, [[page], [`${page}▮ 9`], [`${page}▮ 9`]]);
});

test("without a box, every occurrence counts", async () => {
  const { example } = await taught({ kind: "value", question: "total", reply: { text: "9" } });
  assert.deepEqual(
    example.pointers.map((pointer) => pointer.length - 1),
    [2, 2],
  );
});

test("only the model's own part of a table is a target", async () => {
  const reply = [[{ text: "Tea" }, null]];
  const { branch, targets } = await taught({ kind: "rows", question: "items", columns: ["name", "code"], reply });
  assert.equal(branch, " items\nColumns: name | code\n- name: Tea\n code:\n");
  assert.equal(targets, "- Tea\n\n\n");
});

test("absent, formed and boxed replies have their documented form", async () => {
  assert.equal((await taught({ kind: "value", question: "tip", reply: null })).targets, "\n");
  assert.equal((await taught({ kind: "value", question: "Paid?", reply: { formed: "yes" } })).targets, "= yes\n");
  const { branch } = await taught({ kind: "value", question: "item", reply: { text: "Tea" } }, 1);
  assert.equal(branch, " item\nAnswer: Tea\nBox: 000 000 075 050");
});

test("a lesson whose value is not on the page is dropped whole", async () => {
  const { dropped, branch } = await taught({ kind: "value", question: "item", reply: { text: "Coffee" } });
  assert.deepEqual([dropped, branch], [1, ""]);
});
