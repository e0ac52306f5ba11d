import assert from "node:assert/strict";
import { test } from "node:test";
import { quantize } from "../../src/llm/quantize.ts";

test("encodes f16, and Q8_0 as a scale and 32 signed bytes", () => {
  assert.deepEqual([...quantize(1, Float32Array.of(1, -2), 1, 2)], [0x00, 0x3c, 0x00, 0xc0]);
  const steps = Array.from({ length: 32 }, (_, i) => 127 - 8 * i);
  const block = quantize(
    8,
    Float32Array.from(steps, (step) => step / 2),
    1,
    32,
  );
  assert.deepEqual([...new Int8Array(block.buffer)], [0x00, 0x38, ...steps]);
});

test("refuses what would abort in ggml", () => {
  const values = new Float32Array(256);
  for (const [type, rows, columns] of [
    [16, 1, 256],
    [99, 1, 256],
    [8, 16, 16],
    [8, 9, 32],
  ] as const) {
    assert.throws(() => quantize(type, values, rows, columns), { code: "INVALID_ARGUMENT" });
  }
});
