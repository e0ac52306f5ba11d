import type { Raster } from "./raster.ts";
import { pointOn, type Strip } from "./strip.ts";

export const CROP_HEIGHT = 48;
/** The columns that one step of the recogniser covers. */
export const STEP = 8;
// Far longer than a line of small print across a landscape page. It bounds the recogniser's memory.
const MOST_COLUMNS = 6400;

/** An upright line as BGR planes from -1 to 1. The picture takes `columns` of each row's `width`; zeros follow. */
export type Crop = Readonly<{ planes: Float32Array; columns: number; width: number }>;

/** The columns of a line that is drawn at `squeeze` times its natural width. */
export const columnsOf = (strip: Strip, squeeze: number): number =>
  Math.min(MOST_COLUMNS, Math.ceil((squeeze * CROP_HEIGHT * strip.length) / strip.thickness));

/** The least width of a crop with so many columns. */
export const widthFor = (columns: number): number => STEP * Math.ceil(columns / STEP + 1);

export function cropLine(raster: Raster, strip: Strip, columns: number, width: number): Crop {
  const planes = new Float32Array(3 * CROP_HEIGHT * width);
  // Large print is sampled several times for each pixel, or thin strokes would fall between the samples.
  const samples = Math.min(4, Math.ceil(strip.thickness / (2 * CROP_HEIGHT)));
  const pitch = strip.length / (columns * samples);
  const [dx, dy] = [pitch * Math.cos(strip.angle), pitch * Math.sin(strip.angle)];
  for (let row = 0; row < CROP_HEIGHT * samples; row++) {
    const across = ((row + 0.5) / (CROP_HEIGHT * samples) - 0.5) * strip.thickness;
    const [x, y] = pointOn(strip, (pitch - strip.length) / 2, across);
    const start = Math.floor(row / samples) * width;
    for (let column = 0; column < columns * samples; column++) {
      const at = start + Math.floor(column / samples);
      addSample(raster, x + column * dx - 0.5, y + column * dy - 0.5, planes, at, 1 / samples ** 2);
    }
  }
  return { planes, columns, width };
}

/** Adds `weight` times the bilinear colour at a point to pixel `at` of the planes. Edges repeat. */
function addSample(raster: Raster, x: number, y: number, planes: Float32Array, at: number, weight: number): void {
  const { data, width, height } = raster;
  const insideX = Math.min(Math.max(x, 0), width - 1);
  const insideY = Math.min(Math.max(y, 0), height - 1);
  const fx = insideX - Math.floor(insideX);
  const fy = insideY - Math.floor(insideY);
  const corner = 3 * (Math.floor(insideY) * width + Math.floor(insideX));
  const right = fx > 0 ? 3 : 0;
  const down = fy > 0 ? 3 * width : 0;
  for (let plane = 0; plane < 3; plane++) {
    const first = corner + 2 - plane;
    const upper = data[first]! * (1 - fx) + data[first + right]! * fx;
    const lower = data[first + down]! * (1 - fx) + data[first + down + right]! * fx;
    planes[at + (plane * planes.length) / 3]! += weight * ((upper * (1 - fy) + lower * fy) / 127.5 - 1);
  }
}

/** Which columns and rows cross ink, be it dark or light: those whose shades differ much. */
export function findInk({ planes, columns, width }: Crop): { columns: boolean[]; rows: boolean[] } {
  const green = planes.subarray(CROP_HEIGHT * width, 2 * CROP_HEIGHT * width);
  const contrast = (start: number, step: number, count: number) => {
    let [darkest, lightest] = [1, -1];
    for (let at = start; at < start + step * count; at += step) {
      darkest = Math.min(darkest, green[at]!);
      lightest = Math.max(lightest, green[at]!);
    }
    return lightest - darkest;
  };
  // The outer rows may belong to the neighbouring lines.
  const across = Array.from({ length: columns }, (_, column) => contrast(8 * width + column, width, CROP_HEIGHT - 16));
  const down = Array.from({ length: CROP_HEIGHT }, (_, row) => contrast(row * width, 1, columns));
  const strong = across.toSorted((a, b) => a - b)[Math.floor(0.9 * columns)]!;
  return { columns: across.map((value) => value > 0.4 * strong), rows: down.map((value) => value > 0.6 * strong) };
}
