import type { Network } from "./network.ts";
import { fromRaster, type Raster, scaled, scaleToArea, toRaster } from "./raster.ts";
import { findRegions, type TextMap, toLine } from "./regions.ts";
import { dominantAngle, type Strip, turned } from "./strip.ts";

/** Lines in a raster's pixels, and the direction that most of them share, known only up to half a turn. */
export type Detection = Readonly<{ lines: readonly Strip[]; axis: number }>;

// Detection costs in proportion to the pixels, so it starts small and looks closer only where the print is fine.
const FIRST_PIXELS = 0.6e6;
const MOST_PIXELS = 12e6;
const SHORT_SIDE = 480;
const MOST_ZOOM = 1.5;
/** Lines thinner than this, in the detector's pixels, start to merge or vanish. */
const THIN_LINE = 12;

// Tiles bound the network's memory. Each is read with a margin, so that no line is judged at a cut edge.
const TILE_PIXELS = 1e6;
const TILE_MARGIN = 32;
const STRIDE = 32;

// For B, G and R.
const MEAN = [0.485, 0.456, 0.406];
const DEVIATION = [0.229, 0.224, 0.225];

export async function detectLines(detector: Network, raster: Raster): Promise<Detection> {
  const most = Math.min(MOST_ZOOM, scaleToArea(raster, MOST_PIXELS));
  const keepsWidth = Math.min(1, SHORT_SIDE / Math.min(raster.width, raster.height));
  const scale = Math.min(most, Math.max(scaleToArea(raster, FIRST_PIXELS), keepsWidth));
  const first = await detectAt(detector, raster, scale);
  const closer = Math.min(most, scale * zoomNeeded(first.lines, scale));
  return closer > 1.2 * scale ? detectAt(detector, raster, closer) : first;
}

/** How much closer to look, judged by the thinnest fifth of the lines. */
function zoomNeeded(lines: readonly Strip[], scale: number): number {
  if (lines.length === 0) return 2;
  const thicknesses = lines.map((line) => Math.min(line.length, line.thickness)).sort((a, b) => a - b);
  const thin = scale * thicknesses[Math.floor(lines.length / 5)]!;
  return thin < THIN_LINE ? (1.4 * THIN_LINE) / thin : 1;
}

async function detectAt(detector: Network, raster: Raster, scale: number): Promise<Detection> {
  const image = await toRaster(fromRaster(raster).resize({ ...scaled(raster, scale), fit: "fill" }));
  const regions = findRegions(await mapText(detector, image));
  const cores = regions.map(({ core }) => core).filter((c) => c.length >= 3 * c.thickness);
  const axis = dominantAngle(cores.flatMap((core) => [core, turned(core, 2)]));
  const lines = regions.map((region) => {
    const { x, y, length, thickness, angle } = toLine(region, axis);
    const [scaleX, scaleY] = [image.width / raster.width, image.height / raster.height];
    return { x: x / scaleX, y: y / scaleY, length: length / scale, thickness: thickness / scale, angle };
  });
  return { lines, axis };
}

type Span = Readonly<{ from: number; to: number; readFrom: number; readSize: number }>;

async function mapText(detector: Network, image: Raster): Promise<TextMap> {
  const { width, height } = image;
  const data = new Float32Array(width * height);
  const columns = spans(width, Math.max(Math.sqrt(TILE_PIXELS), TILE_PIXELS / height));
  for (const rows of spans(height, TILE_PIXELS / (width / columns.length))) {
    for (const across of columns) {
      const tile = await detector(tilePlanes(image, across, rows), rows.readSize, across.readSize);
      for (let y = rows.from; y < rows.to; y++) {
        const start = (y - rows.readFrom) * across.readSize + across.from - across.readFrom;
        data.set(tile.data.subarray(start, start + across.to - across.from), y * width + across.from);
      }
    }
  }
  return { data, width, height };
}

/** Cuts a side into equal spans of at most `longest`. */
function spans(side: number, longest: number): Span[] {
  const count = Math.ceil(side / longest);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [Math.round((side * index) / count), Math.round((side * (index + 1)) / count)];
    const [readFrom, readTo] = [Math.max(0, from - TILE_MARGIN), Math.min(side, to + TILE_MARGIN)];
    return { from, to, readFrom, readSize: STRIDE * Math.ceil((readTo - readFrom) / STRIDE) };
  });
}

/** Past the image's edge, its last pixel repeats. */
function tilePlanes({ data, width, height }: Raster, across: Span, rows: Span): Float32Array {
  const planes = new Float32Array(3 * across.readSize * rows.readSize);
  let at = 0;
  for (let plane = 0; plane < 3; plane++) {
    const levels = Float32Array.from({ length: 256 }, (_, level) => (level / 255 - MEAN[plane]!) / DEVIATION[plane]!);
    for (let y = 0; y < rows.readSize; y++) {
      const row = 3 * width * Math.min(height - 1, rows.readFrom + y) + 2 - plane;
      for (let x = 0; x < across.readSize; x++) {
        planes[at++] = levels[data[row + 3 * Math.min(width - 1, across.readFrom + x)]!]!;
      }
    }
  }
  return planes;
}
