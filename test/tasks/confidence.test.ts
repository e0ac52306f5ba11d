import assert from "node:assert/strict";
import { test } from "node:test";
import { layOutPage } from "../../src/document/layout.ts";
import { confidenceOf } from "../../src/tasks/confidence.ts";

test("confidence is the calibrated probability times the least certain word's OCR confidence", () => {
  const segments = [
    { text: "12", box: [0, 0, 20, 20], confidence: 0.9 },
    { text: "March", box: [30, 0, 80, 20], confidence: 0.5 },
  ] as const;
  const phrase = layOutPage({ width: 99, height: 99, segments }, 1)[0]!;
  const cited = phrase.words.map((word) => ({ phrase, word, whole: word }));
  // Odds of 9 become 3 under a slope of one half, and 18 under a bias of ln 2.
  const calibration = [0, 0.5, Math.LN2, 1];
  assert.equal(confidenceOf({ text: "12 March", probability: 0.9, cited }, calibration), 0.375);
  assert.equal(confidenceOf({ text: null, probability: 0.9, cited: [] }, calibration), 0.9474);
  assert.equal(confidenceOf({ text: "12 March", probability: 0.9, cited }, []), 0.45);
});
