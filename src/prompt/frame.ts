import { enclose, height, median, width } from "../document/geometry.ts";
import type { Phrase } from "../document/layout.ts";
import type { Box } from "../document/types.ts";

/** A few words must not be blown up to the size of a page. In line heights. */
const SMALLEST_FRAME = 20;
/** Between two pages, in line heights. */
const PAGE_GAP = 1;

/**
 * For each page, the area that its boxes are measured against: the text's own extent, so that margins and units
 * change nothing. Several pages lie below each other in it, since words with the same box would be confused.
 */
export function framesOf(pages: readonly (readonly Phrase[])[]): Box[] {
  const measured = pages.map((phrases) => {
    const extent = enclose(phrases.map((phrase) => phrase.upright));
    const line = median(phrases.map((phrase) => height(phrase.upright))) || 1 / SMALLEST_FRAME;
    return { extent, line, lines: height(extent) / line + PAGE_GAP };
  });
  const total = Math.max(SMALLEST_FRAME, measured.reduce((sum, { lines }) => sum + lines, 0) - PAGE_GAP);
  let above = 0;
  return measured.map(({ extent, line, lines }) => {
    const [left, top] = [extent[0], extent[1] - above * line];
    above += lines;
    return [left, top, left + Math.max(width(extent), SMALLEST_FRAME * line), top + total * line];
  });
}

/** A box as shares of the frame, from 0 to 1. */
export function intoFrame([left, top, right, bottom]: Box, frame: Box): Box {
  const x = (value: number): number => (value - frame[0]) / width(frame);
  const y = (value: number): number => (value - frame[1]) / height(frame);
  return [x(left), y(top), x(right), y(bottom)];
}

export function outOfFrame([left, top, right, bottom]: Box, frame: Box): Box {
  const x = (share: number): number => frame[0] + share * width(frame);
  const y = (share: number): number => frame[1] + share * height(frame);
  return [x(left), y(top), x(right), y(bottom)];
}
