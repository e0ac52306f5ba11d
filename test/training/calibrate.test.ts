import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { sigmoid } from "../../src/tasks/confidence.ts";
import { fitCalibration } from "../../src/training/calibrate.ts";
import { Random } from "../../src/training/random.ts";

test("without records nothing changes, and a few right ones change little", () => {
  assert.deepEqual(fitCalibration([]), [0, 1, 0, 1]);
  const [bias, slope, ...absences] = fitCalibration(Array(3).fill({ confidence: 0.9, isNull: false, right: true }));
  assert.ok(bias! > 0 && bias! < 0.3 && Math.abs(slope! - 1) < 0.1);
  assert.deepEqual(absences, [0, 1]);
});

test("finds the lines that made the records, for values and absences apart", () => {
  const [random, truth] = [new Random(1), [-1, 0.5, 0.8, 1.4]];
  const records = Array.from({ length: 6000 }, (_, index) => {
    const [odds, isNull] = [random.float(-3, 6), index % 2 === 1];
    const [bias, slope] = truth.slice(isNull ? 2 : 0);
    return { confidence: sigmoid(odds), isNull, right: random.chance(sigmoid(bias! + slope! * odds)) };
  });
  for (const [index, weight] of fitCalibration(records).entries()) assert.ok(Math.abs(weight - truth[index]!) < 0.15);
});

test("any records give finite weights that keep the order of the answers", () => {
  const confidence = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const records = fc.array(fc.record({ confidence, isNull: fc.boolean(), right: fc.boolean() }), { maxLength: 30 });
  fc.assert(
    fc.property(records, (given) => {
      const weights = fitCalibration(given);
      return weights.every(Number.isFinite) && weights[1]! > 0 && weights[3]! > 0;
    }),
    { seed: 1, numRuns: 50 },
  );
});
