import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { predict } from "../../src/llm/prediction.ts";

test("agrees with sorting a plain softmax", () => {
  const values = fc.float32Array({ minLength: 1, maxLength: 60, size: "max", min: -50, max: 50, noNaN: true });
  const property = fc.property(values, fc.nat(70), (logits, top) => {
    const logSum = Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0));
    const order = [...logits.keys()].sort((a, b) => logits[b]! - logits[a]!);
    const { tokens, logProbabilities, scores } = predict(logits, top, [order.at(-1)!]);
    assert.deepEqual([...tokens], order.slice(0, top));
    for (const [i, token] of tokens.entries())
      assert.ok(Math.abs(logProbabilities[i]! - logits[token]! + logSum) < 1e-4);
    assert.ok(Math.abs(scores[0]! - Math.min(...logits) + logSum) < 1e-4);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("refuses logits that are not numbers", () => {
  for (const bad of [Number.NaN, Number.POSITIVE_INFINITY]) {
    assert.throws(() => predict(Float32Array.of(1, bad, 2), 1, []), /not a number/);
  }
});
