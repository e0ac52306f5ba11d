import type { Raster } from "./raster.ts";

/** Pillow's weights are integers with this many bits after the point. */
const ONE = 1 << 22;

/** Resamples each row to `size` pixels with a triangle filter, and gives the result transposed. */
function squeezeRows({ data, width, height }: Raster, size: number): Raster {
  const [scale, result] = [width / size, new Uint8Array(3 * size * height)];
  const reach = Math.max(1, scale);
  for (let column = 0; column < size; column++) {
    const centre = (column + 0.5) * scale;
    const from = Math.max(0, Math.trunc(centre - reach + 0.5));
    const length = Math.min(width, Math.trunc(centre + reach + 0.5)) - from;
    const shape = Array.from({ length }, (_, at) => Math.max(0, 1 - Math.abs((from + at - centre + 0.5) / reach)));
    const total = shape.reduce((sum, weight) => sum + weight);
    const weights = Int32Array.from(shape, (weight) => 0.5 + (ONE * weight) / total);
    for (let row = 0; row < height; row++) {
      for (let channel = 0; channel < 3; channel++) {
        let sum = ONE / 2;
        for (let at = 0; at < length; at++) sum += weights[at]! * data[3 * (row * width + from + at) + channel]!;
        result[3 * (column * height + row) + channel] = Math.min(255, sum / ONE);
      }
    }
  }
  return { data: result, width: height, height: size };
}

/** A square of `side` pixels, equal bit for bit to Pillow's bilinear resize, which the LayoutLM models trained on. */
export const toSquare = (raster: Raster, side: number): Uint8Array => squeezeRows(squeezeRows(raster, side), side).data;
