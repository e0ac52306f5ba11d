import type { Glyph, Run } from "./glyphs.ts";

const share = (text: string, pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / Math.max(1, text.length);
const textOf = (runs: readonly Run[]): string =>
  runs.flatMap((run) => run.glyphs.map((glyph) => glyph.text.trim())).join("");

/**
 * Invisible text is some other engine's OCR, of unknown quality, or words that no reader of the page would see. It is
 * kept only when it is in a script that our recogniser does not know.
 */
export function withoutHiddenText(runs: readonly Run[]): readonly Run[] {
  const hidden = textOf(runs.filter((run) => run.invisible));
  const otherScript = /(?![\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])\p{L}/gu;
  return share(hidden, otherScript) > 0.2 ? runs : runs.filter((run) => !run.invisible);
}

/** Gives a test of whether a word's characters differ from what its glyphs show, so that OCR must read it. */
export function garbledTest(runs: readonly Run[]): (word: readonly Glyph[]) => boolean {
  const byFont = new Map<number, Run[]>();
  for (const run of runs) {
    if (!byFont.has(run.font)) byFont.set(run.font, []);
    byFont.get(run.font)!.push(run);
  }
  const scrambled = [...byFont.values()].filter((font) => isScrambled(textOf(font)));
  const suspects = new Set(scrambled.flat().flatMap((run) => run.glyphs));
  return (word) => {
    // One private-use character by itself is a bullet or an icon.
    if (word.length === 1 && /^\p{Co}$/u.test(word[0]!.text)) return false;
    return word.some((glyph) => glyph.unmapped || suspects.has(glyph) || /[\p{Cc}\p{Co}\ufffd]/u.test(glyph.text));
  };
}

/** A subset font without a map numbers its glyphs from 1 or 33, which decodes to many kinds of mark and few letters. */
function isScrambled(text: string): boolean {
  // Rules and dot leaders are honest marks.
  const varied = text.replace(/(.)\1{2,}/gu, "$1");
  if (varied.length >= 8 && share(varied, /[\p{Cc}\ufffd]/gu) > 0.2) return true;
  const kinds = (pattern: RegExp) => new Set(varied.match(pattern)).size;
  const [mark, rareMark] = [/[!-/:-@[-`{-~]/g, /[!"#&'*;<=>?@[\\\]^_`{|}~]/g];
  if (share(varied, mark) <= 0.4) return false;
  // Too little text to show many kinds is suspect if it has no letter at all.
  return kinds(rareMark) >= 4 || (kinds(rareMark) >= 1 && kinds(mark) >= 4 && kinds(/\p{L}/gu) === 0);
}
