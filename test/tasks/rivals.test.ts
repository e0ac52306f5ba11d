import assert from "node:assert/strict";
import { test } from "node:test";
import { settleRivals } from "../../src/tasks/rivals.ts";

const value = (confidence, top) => ({
  kind: "value",
  answer: { text: "9.00", confidence, evidence: [{ page: 1, box: [0, top, 9, top + 9], text: "9.00" }] },
});

test("only a doubtful value gives way, and only to a sure one in the same place", () => {
  const replies = [value(0.99, 0), value(0.95, 0), value(0.8, 0), value(0.8, 20), value(0.6, 20)];
  assert.deepEqual(
    settleRivals(replies).map(({ answer }) => answer.text),
    ["9.00", "9.00", null, "9.00", "9.00"],
  );
});
