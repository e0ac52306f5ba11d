import type { Size } from "./raster.ts";
import { type Point, type Strip, smallestStrip, stripAlong } from "./strip.ts";

/** The detector's belief, from 0 to 1, that each pixel lies in the core of a line of text. */
export type TextMap = Size & Readonly<{ data: Float32Array }>;

// PP-OCRv6's own thresholds.
const PIXEL_THRESHOLD = 0.2;
const REGION_THRESHOLD = 0.45;
const UNCLIP_RATIO = 1.5;

/** The outline of a connected region: the corners of its runs of pixels. */
export type Region = Readonly<{ outline: readonly Point[]; core: Strip }>;

export function findRegions(map: TextMap): Region[] {
  const open = map.data.slice();
  const regions: Region[] = [];
  for (let start = 0; start < open.length; start++) {
    if (open[start]! <= PIXEL_THRESHOLD) continue;
    const { outline, score } = takeRegion(open, map.width, start);
    const core = smallestStrip(outline);
    if (score >= REGION_THRESHOLD && core.thickness >= 3) regions.push({ outline, core });
  }
  return regions;
}

/** Flood-fills the region at `start` run by run, and clears it from `open`. */
function takeRegion(open: Float32Array, width: number, start: number): { outline: Point[]; score: number } {
  const outline: Point[] = [];
  const seeds = [start];
  let [sum, count] = [0, 0];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (open[seed]! <= PIXEL_THRESHOLD) continue;
    const y = Math.floor(seed / width);
    const row = y * width;
    let [left, right] = [seed, seed];
    while (left > row && open[left - 1]! > PIXEL_THRESHOLD) left--;
    for (right = left; right < row + width && open[right]! > PIXEL_THRESHOLD; right++) {
      sum += open[right]!;
      open[right] = 0;
      if (right >= width && open[right - width]! > PIXEL_THRESHOLD) seeds.push(right - width);
      if (right + width < open.length && open[right + width]! > PIXEL_THRESHOLD) seeds.push(right + width);
    }
    count += right - left;
    outline.push([left - row, y], [left - row, y + 1], [right - row, y], [right - row, y + 1]);
  }
  return { outline, score: sum / count };
}

/** Grows a region's core to its whole line. A stubby core says little about direction, so it takes `axis`. */
export function toLine({ outline, core }: Region, axis: number): Strip {
  const strip = core.length < 3 * core.thickness ? stripAlong(outline, axis) : core;
  const margin = (UNCLIP_RATIO * strip.length * strip.thickness) / (strip.length + strip.thickness);
  return { ...strip, length: strip.length + margin, thickness: strip.thickness + margin };
}
