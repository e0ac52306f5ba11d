import type { Raster } from "./raster.ts";
/** A square of `side` pixels, equal bit for bit to Pillow's bilinear resize, which the LayoutLM models trained on. */
export declare const toSquare: (raster: Raster, side: number) => Uint8Array;
