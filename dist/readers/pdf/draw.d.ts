import type { Box } from "../../document/types.js";
import { type Raster } from "../../ocr/raster.js";
import type { PdfPage } from "./document.js";
import { type Picture } from "./graphics.js";
/** Draws a region of the displayed page, as finely as its largest picture deserves. */
export declare function drawRegion(page: PdfPage, region: Box, pixels: number, pictures: readonly Picture[]): Raster;
