import { type Sharp } from "sharp";
export type Size = Readonly<{
    width: number;
    height: number;
}>;
/** 8-bit RGB, row by row. */
export type Raster = Size & Readonly<{
    data: Uint8Array;
}>;
export declare function fromRaster({ data, width, height }: Raster, channels?: 3 | 4): Sharp;
export declare function toRaster(image: Sharp): Promise<Raster>;
/** The factor that gives `size` an area of `pixels`. */
export declare const scaleToArea: ({ width, height }: Size, pixels: number) => number;
export declare function scaled({ width, height }: Size, scale: number): Size;
