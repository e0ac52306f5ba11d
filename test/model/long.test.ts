import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "../../src/index.ts";
import { generateSample } from "../../src/training/synthetic/index.ts";
import { typed } from "../document/pages.ts";

const model = await load();
after(() => model.dispose());

test("an answer on the last line of 100 pages is found", async () => {
  const filler = Array.from({ length: 99 }, (_, seed) => generateSample(seed, { kind: "article", heldOut: true }).page);
  const last = typed("Notes on the move\nThe boxes arrive in the morning.\nWarehouse gate code: 4471-B");
  const { text, evidence } = await model.ask({ pages: [...filler, last] }, "What is the warehouse gate code?");
  assert.deepEqual([text, evidence[0]?.page], ["4471-B", 100]);
});

test("what cannot be divided and does not fit is refused, not cut", async () => {
  const page = { width: 100, height: 100, segments: [{ text: "7".repeat(20_000), box: [0, 0, 100, 10] }] };
  await assert.rejects(model.ask({ pages: [page] }, "What is the number?"), { code: "CONTEXT_OVERFLOW" });
  await assert.rejects(model.ask({ pages: [typed("Total 5")] }, "why ".repeat(20_000)), { code: "CONTEXT_OVERFLOW" });
});
