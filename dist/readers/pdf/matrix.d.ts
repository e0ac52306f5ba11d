import type { Box } from "../../document/types.ts";
import type { Point } from "../../ocr/strip.ts";
/** PDF's affine map: x' = a·x + c·y + e and y' = b·x + d·y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];
export declare const asMatrix: ([a, b, c, d, e, f]: readonly number[]) => Matrix;
export declare const apply: ([a, b, c, d, e, f]: Matrix, x: number, y: number) => Point;
/** The map that applies `first` and then `second`. */
export declare function compose(first: Matrix, second: Matrix): Matrix;
export declare function invert([a, b, c, d, e, f]: Matrix): Matrix;
/** The box around a mapped rectangle, which is given by any two opposite corners. */
export declare function mapBox(matrix: Matrix, [x0, y0, x1, y1]: readonly number[]): Box;
