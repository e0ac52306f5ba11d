import sharp, { type Sharp } from "sharp";

export type Size = Readonly<{ width: number; height: number }>;

/** 8-bit RGB, row by row. */
export type Raster = Size & Readonly<{ data: Uint8Array }>;

export function fromRaster({ data, width, height }: Raster, channels: 3 | 4 = 3): Sharp {
  return sharp(data, { raw: { width, height, channels }, limitInputPixels: false });
}

export async function toRaster(image: Sharp): Promise<Raster> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** The factor that gives `size` an area of `pixels`. */
export const scaleToArea = ({ width, height }: Size, pixels: number): number => Math.sqrt(pixels / (width * height));

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
