import type { Box } from "./types.ts";

export const width = (box: Box): number => box[2] - box[0];
export const height = (box: Box): number => box[3] - box[1];
export const centreX = (box: Box): number => (box[0] + box[2]) / 2;
export const centreY = (box: Box): number => (box[1] + box[3]) / 2;

/** The smallest box around one or more boxes. */
export function enclose(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => [
    Math.min(a[0], b[0]),
    Math.min(a[1], b[1]),
    Math.max(a[2], b[2]),
    Math.max(a[3], b[3]),
  ]);
}

export function containsCentre(outer: Box, inner: Box): boolean {
  const [x, y] = [centreX(inner), centreY(inner)];
  return x >= outer[0] && x <= outer[2] && y >= outer[1] && y <= outer[3];
}

export function intersectionOverUnion(a: Box, b: Box): number {
  const across = Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0]));
  const down = Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));
  const union = width(a) * height(a) + width(b) * height(b) - across * down;
  return union > 0 ? (across * down) / union : 0;
}

/** How much of the lower box's height both cover: 1 on one line, 0 or less on different lines. */
export function sharedHeight(a: Box, b: Box): number {
  const shared = Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
  const lower = Math.min(height(a), height(b));
  return lower > 0 ? shared / lower : Number(shared >= 0);
}

/** The middle value, or 0 of none. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
