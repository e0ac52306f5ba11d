import type { Network } from "./network.js";
import { type Raster } from "./raster.js";
import { type Strip } from "./strip.js";
/** Lines in a raster's pixels, and the direction that most of them share, known only up to half a turn. */
export type Detection = Readonly<{
    lines: readonly Strip[];
    axis: number;
}>;
export declare function detectLines(detector: Network, raster: Raster): Promise<Detection>;
