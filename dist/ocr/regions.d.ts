import type { Size } from "./raster.ts";
import { type Point, type Strip } from "./strip.ts";
/** The detector's belief, from 0 to 1, that each pixel lies in the core of a line of text. */
export type TextMap = Size & Readonly<{
    data: Float32Array;
}>;
/** The outline of a connected region: the corners of its runs of pixels. */
export type Region = Readonly<{
    outline: readonly Point[];
    core: Strip;
}>;
export declare function findRegions(map: TextMap): Region[];
/** Grows a region's core to its whole line. A stubby core says little about direction, so it takes `axis`. */
export declare function toLine({ outline, core }: Region, axis: number): Strip;
