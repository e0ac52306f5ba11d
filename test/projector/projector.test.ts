import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "../../src/projector/projector.ts";

test("a box's embedding is W·box + b, with one row of W for each dimension", () => {
  const projector = { weight: Float32Array.of(1, 2, 3, 4, 0, -8, 0, 8), bias: Float32Array.of(10, -1) };
  assert.deepEqual(project([0.25, 0.5, 0.75, 1], projector), Float32Array.of(17.5, 3));
});
