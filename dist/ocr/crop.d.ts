import type { Raster } from "./raster.ts";
import { type Strip } from "./strip.ts";
export declare const CROP_HEIGHT = 48;
/** The columns that one step of the recogniser covers. */
export declare const STEP = 8;
/** An upright line as BGR planes from -1 to 1. The picture takes `columns` of each row's `width`; zeros follow. */
export type Crop = Readonly<{
    planes: Float32Array;
    columns: number;
    width: number;
}>;
/** The columns of a line that is drawn at `squeeze` times its natural width. */
export declare const columnsOf: (strip: Strip, squeeze: number) => number;
/** The least width of a crop with so many columns. */
export declare const widthFor: (columns: number) => number;
export declare function cropLine(raster: Raster, strip: Strip, columns: number, width: number): Crop;
/** Which columns and rows cross ink, be it dark or light: those whose shades differ much. */
export declare function findInk({ planes, columns, width }: Crop): {
    columns: boolean[];
    rows: boolean[];
};
