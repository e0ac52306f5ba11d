import type { Box } from "../document/types.ts";
import type { Shape } from "./draft.ts";

/** The upright box around a shape. */
export function boxAround(shape: Shape): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < shape.length; at += 2) {
    const [x, y] = [shape[at]!, shape[at + 1]!];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return [left, top, right, bottom];
}

/** Rounds to hundredths, so that a fraction of a size in pixels gives the pixel back. */
export function scaleShape(shape: Shape, across: number, down: number): Shape {
  return shape.map((value, at) => Math.round(value * (at % 2 ? down : across) * 100) / 100);
}

/** Degrees clockwise from the x axis of the step from a shape's first point to its second. */
export function direction([x0, y0, x1, y1]: Shape): number {
  return (Math.atan2(y1! - y0!, x1! - x0!) * 180) / Math.PI;
}
