import { CROP_HEIGHT, findInk } from "./crop.ts";
import { joinSpacedLetters, type PlacedWord, splitWhere } from "./line.ts";
import { type Character, meanConfidence, type Reading } from "./recognize.ts";
import { pointOn, type Strip, slice } from "./strip.ts";

/** The share of a detected line's thickness that its type takes; the rest is margin. */
const TYPE_HEIGHT = 0.78;
/** Boxes are a little higher than the ink, as those of text layers and of labelled data are. */
const TYPE_PER_INK = 1.25;
/** How far, in columns, a character's ink may lie from where it was read. */
const REACH = CROP_HEIGHT * 0.55;

/** Splits a line into words. The recogniser's steps place each roughly, and the ink gives its ends. */
export function toWords({ strip, crop, characters }: Reading): PlacedWord[] {
  const { columns: inked, rows } = findInk(crop);
  const line = fitToType(strip, rows);
  const thickness = (crop.columns * strip.thickness) / strip.length;
  const groups = splitWhere(characters, (a, b) => isSpace(a, b, widestGap(inked, a.column, b.column).size / thickness));
  const borders = groups.slice(1).map((group, i) => widestGap(inked, groups[i]!.at(-1)!.column, group[0]!.column));
  const words = groups.map((group, index): PlacedWord => {
    const [first, last] = [group[0]!.column, group.at(-1)!.column];
    const from = Math.max(borders[index - 1]?.centre ?? 0, first - REACH);
    const to = Math.min(borders[index]?.centre ?? crop.columns, last + REACH);
    const [start, end] = trim(inked, Math.floor(Math.min(from, to - 1)), Math.ceil(to));
    return {
      text: narrowMarks(group.map((character) => character.text).join("")),
      strip: slice(line, start / crop.columns, end / crop.columns),
      confidence: Math.round(1000 * meanConfidence(group)) / 1000,
    };
  });
  return joinSpacedLetters(words);
}

/** Takes the margin off a line. Where clear rows lie above and below its ink, that centres it and has half a say. */
function fitToType(strip: Strip, inked: readonly boolean[]): Strip {
  const middle = CROP_HEIGHT / 2;
  const [above, below] = [inked.lastIndexOf(false, middle), inked.indexOf(false, middle)];
  const inkHeight = (below - above - 1) / CROP_HEIGHT;
  if (above < 0 || below < 0 || inkHeight < 0.3) return { ...strip, thickness: TYPE_HEIGHT * strip.thickness };
  const [x, y] = pointOn(strip, 0, (((above + 1 + below) / 2 - middle) / CROP_HEIGHT) * strip.thickness);
  return { ...strip, x, y, thickness: ((TYPE_HEIGHT + TYPE_PER_INK * inkHeight) / 2) * strip.thickness };
}

/** The recogniser drops spaces that it is unsure of, so a gap in the ink lowers the bar, except inside a number. */
function isSpace(before: Character, { text, spaceBefore }: Character, gap: number): boolean {
  if (spaceBefore > 0.5 || gap > 0.7) return true;
  if (/^[\d.,:]+$/.test(before.text + text)) return false;
  return spaceBefore > 0.25 || (spaceBefore > 0.1 && gap > 0.2) || (spaceBefore > 0.02 && gap > 0.3);
}

/** The recogniser also knows Chinese, and now and then puts its full-width marks into Latin text. */
function narrowMarks(text: string): string {
  const isEastAsian = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);
  return isEastAsian ? text : text.replace(/[\uff01-\uff5e]/g, (mark) => mark.normalize("NFKC"));
}

/** The widest run of blank columns between two places, or the point halfway where there is none. */
function widestGap(inked: readonly boolean[], from: number, to: number): { size: number; centre: number } {
  let widest = { size: 0, centre: (from + to) / 2 };
  for (let column = Math.ceil(from), size = 0; column < Math.min(to, inked.length); column++) {
    size = inked[column] ? 0 : size + 1;
    if (size > widest.size) widest = { size, centre: column + 1 - size / 2 };
  }
  return widest;
}

/** Narrows a range of columns to its ink, with a little room on both sides. */
function trim(inked: readonly boolean[], from: number, to: number): [number, number] {
  const [first, last] = [inked.indexOf(true, from), inked.lastIndexOf(true, to - 1)];
  const room = 4;
  return first < 0 || first > last ? [from, to] : [Math.max(from, first - room), Math.min(to, last + 1 + room)];
}
