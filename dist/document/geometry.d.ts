import type { Box } from "./types.ts";
export declare const width: (box: Box) => number;
export declare const height: (box: Box) => number;
export declare const centreX: (box: Box) => number;
export declare const centreY: (box: Box) => number;
/** The smallest box around one or more boxes. */
export declare function enclose(boxes: readonly Box[]): Box;
export declare function containsCentre(outer: Box, inner: Box): boolean;
export declare function intersectionOverUnion(a: Box, b: Box): number;
/** How much of the lower box's height both cover: 1 on one line, 0 or less on different lines. */
export declare function sharedHeight(a: Box, b: Box): number;
/** The middle value, or 0 of none. */
export declare function median(values: readonly number[]): number;
