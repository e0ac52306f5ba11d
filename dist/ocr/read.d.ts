import type { PlacedWord } from "./line.ts";
import type { OcrModels } from "./models.ts";
import { type Raster } from "./raster.ts";
import { type Strip } from "./strip.ts";
/** Lines of words in a raster's pixels, and the direction of most of them. */
export type RasterText = Readonly<{
    lines: readonly (readonly PlacedWord[])[];
    angle: number;
}>;
/** Finds and reads the text of a raster, leaving out the lines for which `isKnown` holds. */
export declare function readRaster(models: OcrModels, raster: Raster, isKnown?: (line: Strip) => boolean): Promise<RasterText>;
