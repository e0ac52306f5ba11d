import { median } from "../../document/geometry.ts";
import { gapBetween, joinSpacedLetters, joinWords, type PlacedWord, splitWhere } from "../../ocr/line.ts";
import { type Strip, wrap } from "../../ocr/strip.ts";
import type { Glyph, Run } from "./glyphs.ts";

// Gaps are in line heights. The narrowest spaces of real type are about 0.18.
const WORD_GAP = 0.14;
/** Between two numbers that were drawn apart, as the cells of a tight table are. */
const CELL_GAP = 0.04;
/** Wider letter-spacing than this is a row of columns. */
const MOST_TRACKING = 0.6;
const LINE_GAP = 1.5;

type Member = Readonly<{ glyph: Glyph; run: Run; tracking: number; afterSpace: boolean }>;

const isSpace = (glyph: Glyph): boolean => /^\s+$/.test(glyph.text);
const gapOf = (a: Strip, b: Strip): number => gapBetween(a, b) / Math.max(a.thickness, b.thickness);

/** The glyphs of each word, in drawing order. */
export function groupGlyphs(runs: readonly Run[]): Glyph[][] {
  const members = runs
    .flatMap((run) => {
      const tracking = trackingOf(run);
      return run.glyphs.map((glyph) => ({ glyph, run, tracking }));
    })
    .map((member, index, all) => ({ ...member, afterSpace: index > 0 && isSpace(all[index - 1]!.glyph) }))
    .filter(({ glyph }) => !isSpace(glyph));
  return splitWhere(members, endsWord).map((word) => word.map(({ glyph }) => glyph));
}

/** The extra space that a run puts between all its letters. */
function trackingOf({ glyphs }: Run): number {
  const gaps = glyphs.slice(1).map((glyph, index) => gapOf(glyphs[index]!.strip, glyph.strip));
  const usual = median(gaps);
  return gaps.length >= 3 && usual < MOST_TRACKING ? Math.max(0, usual) : 0;
}

function endsWord(a: Member, b: Member): boolean {
  if (b.afterSpace || !sharesLine(a.glyph.strip, b.glyph.strip)) return true;
  const gap = gapOf(a.glyph.strip, b.glyph.strip);
  if (gap > WORD_GAP + Math.max(a.tracking, b.tracking)) return true;
  // Some writers place every glyph by itself, with rounding errors as wide as a cell gap.
  const areCells = a.run !== b.run && a.run.glyphs.length > 1 && b.run.glyphs.length > 1;
  return areCells && /\d$/.test(a.glyph.text) && /^\d/.test(b.glyph.text) && Math.abs(gap - a.tracking) > CELL_GAP;
}

function sharesLine(a: Strip, b: Strip): boolean {
  const across = (b.y - a.y) * Math.cos(a.angle) - (b.x - a.x) * Math.sin(a.angle);
  return Math.abs(wrap(a.angle - b.angle)) < 0.2 && Math.abs(across) < 0.5 * Math.max(a.thickness, b.thickness);
}

/** Words into lines. Text that is drawn twice, for bold or a shadow, counts once. */
export function toLines(glyphsOfWords: readonly (readonly Glyph[])[]): PlacedWord[][] {
  const words = withoutRepeats(glyphsOfWords.map(joinWords))
    .map((word) => ({ ...word, text: tidy(word.text) }))
    .filter((word) => word.text !== "");
  const endsLine = (a: PlacedWord, b: PlacedWord) =>
    !sharesLine(a.strip, b.strip) || gapOf(a.strip, b.strip) > LINE_GAP;
  return splitWhere(words, endsLine).map(joinSpacedLetters);
}

/** Spells out ligatures, shows a drawn soft hyphen as what it looks like, and drops what has no shape. */
function tidy(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replaceAll("\u00ad", "-")
    .replace(/[\p{Cc}\p{Co}\p{Cs}\s\u200b\u200e\u200f]/gu, "")
    .normalize("NFC");
}

function withoutRepeats(words: readonly PlacedWord[]): PlacedWord[] {
  const seen = new Map<string, Strip>();
  return words.filter(({ text, strip }) => {
    const reach = Math.min(strip.length / 2, strip.thickness / 5);
    const cell = (dx: number, dy: number) =>
      `${Math.floor(strip.x / reach + dx)} ${Math.floor(strip.y / reach + dy)} ${text}`;
    const near = [cell(-0.5, -0.5), cell(-0.5, 0.5), cell(0.5, -0.5), cell(0.5, 0.5)].map((key) => seen.get(key));
    if (near.some((twin) => twin && Math.hypot(twin.x - strip.x, twin.y - strip.y) < reach)) return false;
    seen.set(cell(0, 0), strip);
    return true;
  });
}
