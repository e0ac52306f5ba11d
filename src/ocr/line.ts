import { enclose, median } from "../document/geometry.ts";
import type { Box, Page, Segment, Word } from "../document/types.ts";
import type { Size } from "./raster.ts";
import { boxOf, type Strip, stripAlong, wrap } from "./strip.ts";

/** A word with its direction, as OCR and PDF text layers both give it. */
export type PlacedWord = Readonly<{ text: string; strip: Strip; confidence?: number }>;

/** The distance from the end of one strip to the start of the next, along the first. */
export function gapBetween(a: Strip, b: Strip): number {
  const distance = (b.x - a.x) * Math.cos(a.angle) + (b.y - a.y) * Math.sin(a.angle);
  return Math.abs(distance) - (a.length + b.length) / 2;
}

export function joinWords(words: readonly PlacedWord[]): PlacedWord {
  const { angle } = words[0]!.strip;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = words.flatMap(({ strip: { x, y, length, thickness } }) => {
    const [dx, dy] = [(length * cos - thickness * sin) / 2, (length * sin + thickness * cos) / 2];
    return [[x - dx, y - dy] as const, [x + dx, y + dy] as const];
  });
  const joined = { text: words.map((word) => word.text).join(""), strip: stripAlong(corners, angle) };
  const confidences = words.flatMap((word) => word.confidence ?? []);
  return confidences.length > 0 ? { ...joined, confidence: Math.min(...confidences) } : joined;
}

/** Cuts a list wherever `breaks` holds for two neighbours. */
export function splitWhere<T>(items: readonly T[], breaks: (before: T, after: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || breaks(items[index - 1]!, item)) groups.push([item]);
    else groups.at(-1)!.push(item);
  }
  return groups;
}

/** Makes one word of three or more single letters that stand close and evenly, as in `T O T A L`. */
export function joinSpacedLetters(words: readonly PlacedWord[]): PlacedWord[] {
  const gap = (a: PlacedWord, b: PlacedWord) => gapBetween(a.strip, b.strip) / a.strip.thickness;
  const continues = (a: PlacedWord, b: PlacedWord) => /^\p{LC}$/u.test(a.text) && /^\p{LC}[:.]?$/u.test(b.text);
  return splitWhere(words, (a, b) => !continues(a, b) || gap(a, b) > 1).flatMap((run) => {
    const usual = median(run.slice(1).map((word, index) => gap(run[index]!, word)));
    const groups = splitWhere(run, (a, b) => gap(a, b) > 1.5 * usual + 0.05);
    return groups.flatMap((group) => (group.length >= 3 ? [joinWords(group)] : group));
  });
}

/** A line's words as a segment, with boxes kept inside the page. */
export function toSegment(line: readonly PlacedWord[], { width, height }: Size): Segment {
  const inside = (value: number, side: number) => Math.round(100 * Math.min(Math.max(value, 0), side)) / 100;
  const words = line.map(({ strip, ...word }): Word => {
    const [left, top, right, bottom] = boxOf(strip);
    const box: Box = [inside(left, width), inside(top, height), inside(right, width), inside(bottom, height)];
    return { ...word, box };
  });
  return { text: words.map((word) => word.text).join(" "), box: enclose(words.map((word) => word.box)), words };
}

/** A direction as a page's `angle`, which is left out for level text. */
export function toPageAngle(angle: number): Pick<Page, "angle"> {
  const degrees = Math.round((wrap(angle) * 1800) / Math.PI) / 10;
  return Math.abs(degrees) < 0.2 ? {} : { angle: degrees === -180 ? 180 : degrees };
}
