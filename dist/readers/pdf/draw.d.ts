import type { Box } from "../../document/types.ts";
import { type Raster } from "../../ocr/raster.ts";
import type { PdfPage } from "./document.ts";
import { type Picture } from "./graphics.ts";
/** Draws a region of the displayed page, as finely as its largest picture deserves. */
export declare function drawRegion(page: PdfPage, region: Box, pixels: number, pictures: readonly Picture[]): Raster;
