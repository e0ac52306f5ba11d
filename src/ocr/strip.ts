import { enclose } from "../document/geometry.ts";
import type { Box } from "../document/types.ts";

export type Point = readonly [x: number, y: number];

/** A turned rectangle: its centre, its extent along and across `angle`, which is in radians, clockwise. */
export type Strip = Readonly<{ x: number; y: number; length: number; thickness: number; angle: number }>;

export const QUARTER = Math.PI / 2;

/** The same direction, between minus and plus half a turn. */
export const wrap = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

/** The same rectangle, described as running in a direction that is `quarters` turns further on. */
export function turned(strip: Strip, quarters: number): Strip {
  const sides = quarters % 2 === 0 ? {} : { length: strip.thickness, thickness: strip.length };
  return { ...strip, ...sides, angle: wrap(strip.angle + quarters * QUARTER) };
}

/** The same rectangle, described as running in whichever of its four directions is nearest `angle`. */
export const facing = (strip: Strip, angle: number): Strip =>
  turned(strip, Math.round(wrap(angle - strip.angle) / QUARTER));

/** The point that lies `along` and `across` from a strip's centre. */
export function pointOn({ x, y, angle }: Strip, along: number, across: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x + along * cos - across * sin, y + along * sin + across * cos];
}

/** The part of a strip between two fractions of its length. */
export function slice(strip: Strip, from: number, to: number): Strip {
  const [x, y] = pointOn(strip, ((from + to) / 2 - 0.5) * strip.length, 0);
  return { ...strip, x, y, length: (to - from) * strip.length };
}

export function boxOf({ x, y, length, thickness, angle }: Strip): Box {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [dx, dy] = [(length * cos + thickness * sin) / 2, (length * sin + thickness * cos) / 2];
  return [x - dx, y - dy, x + dx, y + dy];
}

/** The smallest strip that runs along `angle` and holds the points. */
export function stripAlong(points: readonly Point[], angle: number): Strip {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [start, top, end, bottom] = enclose(
    points.map(([x, y]) => {
      const [along, across] = [x * cos + y * sin, y * cos - x * sin];
      return [along, across, along, across];
    }),
  );
  const [along, across] = [(start + end) / 2, (top + bottom) / 2];
  const [x, y] = [along * cos - across * sin, along * sin + across * cos];
  return { x, y, length: end - start, thickness: bottom - top, angle };
}

/** The strip of least area around the points, running along its longer side. One side lies on their hull. */
export function smallestStrip(points: readonly Point[]): Strip {
  const hull = convexHull(points);
  const best = hull
    .map(([x, y], index) => {
      const [nextX, nextY] = hull[(index + 1) % hull.length]!;
      return stripAlong(hull, Math.atan2(nextY - y, nextX - x));
    })
    .reduce((a, b) => (b.length * b.thickness < a.length * a.thickness ? b : a));
  return best.length >= best.thickness ? best : turned(best, 1);
}

/** Andrew's monotone chain. */
function convexHull(points: readonly Point[]): Point[] {
  const bends = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
  const half = (ordered: readonly Point[]) => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && !bends(chain.at(-2)!, chain.at(-1)!, point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** The direction in which most of the strips' length runs. Diagonal labels and watermarks count for less. */
export function dominantAngle(strips: readonly Strip[]): number {
  const near = (angle: number) => strips.filter((strip) => Math.abs(wrap(strip.angle - angle)) < QUARTER / 6);
  const isSquare = (strip: Strip) => Math.abs(wrap(4 * strip.angle)) < QUARTER;
  const weight = (group: readonly Strip[]) =>
    group.reduce((sum, strip) => sum + strip.length * (isSquare(strip) ? 3 : 1), 0);
  const groups = Array.from({ length: 36 }, (_, step) => near((step * QUARTER) / 9));
  const best = groups.reduce((a, b) => (weight(b) > weight(a) ? b : a));
  // The longer a strip is, the more exactly it gives its direction.
  const sum = (part: (angle: number) => number) => best.reduce((all, s) => all + s.length ** 2 * part(s.angle), 0);
  return Math.atan2(sum(Math.sin), sum(Math.cos));
}
