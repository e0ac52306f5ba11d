import { enclose } from "../../document/geometry.ts";
import type { Box } from "../../document/types.ts";
import type { Point } from "../../ocr/strip.ts";

/** PDF's affine map: x' = a·x + c·y + e and y' = b·x + d·y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const asMatrix = ([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0]: readonly number[]): Matrix => [a, b, c, d, e, f];

export const apply = ([a, b, c, d, e, f]: Matrix, x: number, y: number): Point => [
  a * x + c * y + e,
  b * x + d * y + f,
];

/** The map that applies `first` and then `second`. */
export function compose(first: Matrix, second: Matrix): Matrix {
  const linear: Matrix = [second[0], second[1], second[2], second[3], 0, 0];
  return [
    ...apply(linear, first[0], first[1]),
    ...apply(linear, first[2], first[3]),
    ...apply(second, first[4], first[5]),
  ];
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

/** The box around a mapped rectangle, which is given by any two opposite corners. */
export function mapBox(matrix: Matrix, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: readonly number[]): Box {
  const corners = [apply(matrix, x0, y0), apply(matrix, x1, y0), apply(matrix, x0, y1), apply(matrix, x1, y1)];
  return enclose(corners.map(([x, y]) => [x, y, x, y]));
}
