import type { Box } from "../document/types.ts";
import type { Shape } from "./draft.ts";
/** The upright box around a shape. */
export declare function boxAround(shape: Shape): Box;
/** Rounds to hundredths, so that a fraction of a size in pixels gives the pixel back. */
export declare function scaleShape(shape: Shape, across: number, down: number): Shape;
/** Degrees clockwise from the x axis of the step from a shape's first point to its second. */
export declare function direction([x0, y0, x1, y1]: Shape): number;
