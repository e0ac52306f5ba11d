import { centreY, height, median, sharedHeight, width } from "./geometry.ts";
import { advance, type PlacedWord } from "./words.ts";

/** One space of fixed-width type is a little over one glyph wide; two spaces, or a column gap, are more. */
const WIDEST_SPACE_IN_GLYPHS = 1.7;
/** Bounds the work for each word, also where thousands lie on top of one another. */
const OPEN_PHRASES_PER_BAND = 8;

/** How well `next` goes on from `last` along a line: above 0 if it does at all. */
function fit(last: PlacedWord, next: PlacedWord): number {
  const [a, b] = [last.upright, next.upright];
  const tall = Math.max(height(a), height(b));
  const glyph = (width(a) + width(b)) / (advance(last.text) + advance(next.text) || 1);
  const widest = Math.min(Math.max(WIDEST_SPACE_IN_GLYPHS * glyph, 0.5 * tall), 1.6 * tall);
  const gap = b[0] - a[2];
  if (gap > widest || gap < -Math.min(tall, width(a) / 2, width(b) / 2) || sharedHeight(a, b) < 0.5) return 0;
  return 1 / (1 + Math.abs(centreY(a) - centreY(b)));
}

/** Joins words that stand a space apart on one line. */
export function joinWords(words: readonly PlacedWord[]): PlacedWord[][] {
  const bandHeight = median(words.map((word) => height(word.upright))) || 1;
  const bands = new Map<number, PlacedWord[][]>();
  const phrases: PlacedWord[][] = [];
  for (const word of words.toSorted((a, b) => a.upright[0] - b.upright[0] || a.upright[1] - b.upright[1])) {
    const band = Math.round(centreY(word.upright) / bandHeight);
    let [phrase, best]: [PlacedWord[] | undefined, number] = [undefined, 0];
    for (const open of [band - 1, band, band + 1].flatMap((near) => bands.get(near) ?? [])) {
      const score = fit(open.at(-1)!, word);
      if (score > best) [phrase, best] = [open, score];
    }
    if (!phrase) {
      phrase = [];
      phrases.push(phrase);
    }
    phrase.push(word);
    const others = (bands.get(band) ?? []).filter((open) => open !== phrase);
    bands.set(band, [...others, phrase].slice(-OPEN_PHRASES_PER_BAND));
  }
  return phrases;
}
