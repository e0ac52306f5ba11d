import type { Box } from "../document/types.ts";
export type Point = readonly [x: number, y: number];
/** A turned rectangle: its centre, its extent along and across `angle`, which is in radians, clockwise. */
export type Strip = Readonly<{
    x: number;
    y: number;
    length: number;
    thickness: number;
    angle: number;
}>;
export declare const QUARTER: number;
/** The same direction, between minus and plus half a turn. */
export declare const wrap: (angle: number) => number;
/** The same rectangle, described as running in a direction that is `quarters` turns further on. */
export declare function turned(strip: Strip, quarters: number): Strip;
/** The same rectangle, described as running in whichever of its four directions is nearest `angle`. */
export declare const facing: (strip: Strip, angle: number) => Strip;
/** The point that lies `along` and `across` from a strip's centre. */
export declare function pointOn({ x, y, angle }: Strip, along: number, across: number): Point;
/** The part of a strip between two fractions of its length. */
export declare function slice(strip: Strip, from: number, to: number): Strip;
export declare function boxOf({ x, y, length, thickness, angle }: Strip): Box;
/** The smallest strip that runs along `angle` and holds the points. */
export declare function stripAlong(points: readonly Point[], angle: number): Strip;
/** The strip of least area around the points, running along its longer side. One side lies on their hull. */
export declare function smallestStrip(points: readonly Point[]): Strip;
/** The direction in which most of the strips' length runs. Diagonal labels and watermarks count for less. */
export declare function dominantAngle(strips: readonly Strip[]): number;
