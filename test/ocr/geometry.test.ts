import assert from "node:assert/strict";
import { it } from "node:test";
import * as fc from "fast-check";
import { cropLine } from "../../src/ocr/crop.ts";
import { decode } from "../../src/ocr/recognize.ts";
import { findRegions } from "../../src/ocr/regions.ts";
import { boxOf, facing, pointOn, type Strip, smallestStrip, wrap } from "../../src/ocr/strip.ts";

const between = (min: number, max: number) =>
  fc.integer({ min: 100 * min, max: 100 * max }).map((value) => value / 100);
const strips: fc.Arbitrary<Strip> = fc.record({
  x: between(45, 55),
  y: between(45, 55),
  length: between(40, 80),
  thickness: between(6, 15),
  angle: between(-3, 3),
});

function assertSame(found: Strip, expected: Strip, tolerance: number): void {
  const aligned = facing(found, expected.angle);
  for (const key of ["x", "y", "length", "thickness"] as const) {
    assert.ok(Math.abs(aligned[key] - expected[key]) <= tolerance, `${key} is ${aligned[key]}, not ${expected[key]}`);
  }
  assert.ok(Math.abs(wrap(aligned.angle - expected.angle)) * expected.length <= tolerance);
}

it("finds a rectangle again from its corners and points inside it", () => {
  const holds = (strip: Strip) => {
    const shares = [-0.5, 0.1, 0.5];
    const points = shares.flatMap((a) => shares.map((b) => pointOn(strip, a * strip.length, b * strip.thickness)));
    assertSame(smallestStrip(points), strip, 1e-6);
  };
  fc.assert(fc.property(strips, holds), { seed: 1 });
});

it("finds one region for a strip painted at any angle", () => {
  const holds = (strip: Strip) => {
    const data = Float32Array.from({ length: 100 * 100 }, (_, at) => {
      const back = { ...strip, x: 0, y: 0, angle: -strip.angle };
      const [along, across] = pointOn(back, (at % 100) + 0.5 - strip.x, Math.floor(at / 100) + 0.5 - strip.y);
      return Number(Math.abs(along) < strip.length / 2 && Math.abs(across) < strip.thickness / 2);
    });
    const regions = findRegions({ data, width: 100, height: 100 });
    assert.equal(regions.length, 1);
    assertSame(regions[0]!.core, strip, 2);
  };
  fc.assert(fc.property(strips, holds), { seed: 2, numRuns: 40 });
});

it("boxes a strip that runs downwards", () => {
  const box = boxOf({ x: 10, y: 20, length: 30, thickness: 4, angle: Math.PI / 2 });
  assert.deepEqual(box.map(Math.round), [8, 5, 12, 35]);
});

it("crops in reading direction, as blue, green and red planes", () => {
  const redOverBlue = { width: 1, height: 2, data: Uint8Array.of(255, 0, 0, 0, 0, 255) };
  const downwards = { x: 0.5, y: 1, length: 2, thickness: 1, angle: Math.PI / 2 };
  const { planes, columns, width } = cropLine(redOverBlue, downwards, 96, 104);
  const pixel = (column: number) => [0, 1, 2].map((plane) => planes[plane * 48 * width + column]);
  assert.deepEqual(
    [pixel(0), pixel(columns - 1), pixel(columns)],
    [
      [-1, -1, 1],
      [1, -1, -1],
      [0, 0, 0],
    ],
  );
});

it("decodes as plain greedy CTC does", () => {
  const classes = ["", "a", "b", "c", " "];
  const steps = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { minLength: 5, maxLength: 5 }));
  const holds = (weights: number[][]) => {
    const data = Float32Array.from(weights.flatMap((row) => row.map((w) => w / row.reduce((a, b) => a + b))));
    const best = weights.map((row) => row.indexOf(Math.max(...row)));
    const expected = best.flatMap((index, step) => (index === best[step - 1] ? [] : classes[index]!.trim() || []));
    assert.deepEqual(
      decode(data, classes).map(({ text }) => text),
      expected,
    );
  };
  fc.assert(fc.property(steps, holds), { seed: 3 });
});
