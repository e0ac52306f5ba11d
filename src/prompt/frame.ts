import { enclose, height, median, width } from "../document/geometry.js";
import type { Phrase } from "../document/layout.js";
import type { Box } from "../document/types.js";

/** A few words must not be blown up to the size of a page. In line heights. */
const SMALLEST_FRAME = 20;

/** The area that boxes are measured against: the text's own extent, so that margins and units change nothing. */
export function frameOf(phrases: readonly Phrase[]): Box {
  const extent = enclose(phrases.map((phrase) => phrase.upright));
  const smallest = SMALLEST_FRAME * median(phrases.map((phrase) => height(phrase.upright))) || 1;
  const [left, top] = extent;
  return [left, top, left + Math.max(width(extent), smallest), top + Math.max(height(extent), smallest)];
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
