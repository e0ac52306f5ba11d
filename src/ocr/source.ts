import { centreX, centreY, height, width } from "../document/geometry.ts";
import type { Box, Page } from "../document/types.ts";
import { toPageAngle, toSegment } from "./line.ts";
import type { OcrModels } from "./models.ts";
import type { Raster } from "./raster.ts";
import { readRaster } from "./read.ts";
import { type Strip, slice } from "./strip.ts";

export type Draft = Readonly<{
  /** What the page says without OCR. */
  page: Page;
  /** The region that is left for OCR to read. */
  unread?: Box;
  /** The places within it whose text `page` has already. */
  known?: readonly Box[];
}>;

/** An open PDF or image file. Pages count from 1. */
export interface PageSource {
  /** The pages that the caller selected. */
  readonly numbers: readonly number[];
  draft(number: number): Promise<Draft>;
  /** Draws a region of the displayed page with at most `pixels` pixels. An image is always drawn whole. */
  draw(number: number, region: Box, pixels: number): Promise<Raster>;
  close?(): void;
}

/** Enough for an A3 page at 300 dpi, or a receipt two metres long at 300 dpi. */
const OCR_PIXELS = 24e6;

/** Adds to a draft the words that OCR finds in its unread region and that it does not have already. */
export async function completePage(source: PageSource, number: number, draft: Draft, models: OcrModels): Promise<Page> {
  const { page, unread } = draft;
  if (!unread) return page;
  const raster = await source.draw(number, unread, OCR_PIXELS);
  const [scaleX, scaleY] = [width(unread) / raster.width, height(unread) / raster.height];
  const scale = Math.sqrt(scaleX * scaleY);
  const onPage = ({ x, y, length, thickness, angle }: Strip): Strip => {
    return {
      x: unread[0] + x * scaleX,
      y: unread[1] + y * scaleY,
      length: length * scale,
      thickness: thickness * scale,
      angle,
    };
  };
  const isKnown = coverage(draft.known ?? []);
  const text = await readRaster(models, raster, (line) => samples(onPage(line)).every(isKnown));
  const lines = text.lines
    .map((line) => line.map((word) => ({ ...word, strip: onPage(word.strip) })).filter((word) => !isKnown(word.strip)))
    .filter((line) => line.length > 0);
  const segments = [...page.segments, ...lines.map((line) => toSegment(line, page))];
  if (lines.length <= page.segments.length) return { ...page, segments };
  return { width: page.width, height: page.height, segments, ...toPageAngle(text.angle) };
}

/** Tells whether a strip's centre lies in one of the boxes, or in the space between two words' boxes. */
function coverage(boxes: readonly Box[]): (strip: Strip) => boolean {
  return ({ x, y }) =>
    boxes.some((box) => {
      const room = Math.min(width(box), height(box)) / 5;
      return (
        Math.abs(x - centreX(box)) <= width(box) / 2 + room && Math.abs(y - centreY(box)) <= height(box) / 2 + room
      );
    });
}

/** Pieces of a line, each about a character long, less the margin at its two ends. */
function samples(line: Strip): Strip[] {
  const count = Math.max(3, Math.ceil((2 * line.length) / line.thickness));
  return Array.from({ length: count - 2 }, (_, index) => slice(line, (index + 1) / count, (index + 2) / count));
}
