import type { Network } from "./network.ts";
import { type Raster } from "./raster.ts";
import { type Strip } from "./strip.ts";
/** Lines in a raster's pixels, and the direction that most of them share, known only up to half a turn. */
export type Detection = Readonly<{
    lines: readonly Strip[];
    axis: number;
}>;
export declare function detectLines(detector: Network, raster: Raster): Promise<Detection>;
