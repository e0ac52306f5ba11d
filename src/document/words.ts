import { height, width } from "./geometry.ts";
import type { Box, Page, Word } from "./types.ts";
import { toDisplayed, toUpright } from "./upright.ts";

/** A word without white space, which also knows where it lies on the page set upright. */
export type PlacedWord = Word & Readonly<{ upright: Box; angle: number }>;

const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u;
/** Control characters part words as white space does, so the prompt's separators never occur in a word. */
const WORD = /[^\s\p{Cc}\u200b]+/gu;

/** The width of text in typical glyphs, halfway between fixed and proportional type. */
export function advance(text: string): number {
  let sum = 0;
  for (const character of text) {
    if (character > "\u02ff") sum += WIDE.test(character) ? 1.8 : /[\p{M}\p{Cf}]/u.test(character) ? 0 : 1;
    else sum += " .,:;'|!iIl".includes(character) ? 0.7 : 1;
  }
  return sum;
}

/** The part of a word between two shares of its width. */
function cut(word: PlacedWord, text: string, from: number, to: number): PlacedWord {
  const [left, top, , bottom] = word.upright;
  const upright: Box = [left + from * width(word.upright), top, left + to * width(word.upright), bottom];
  return { ...word, text, upright, box: toDisplayed(upright, word.angle) };
}

/** Part of a word, by string index, with its estimated box. */
export function slice(word: PlacedWord, from: number, to: number): PlacedWord {
  if (from === 0 && to === word.text.length) return word;
  const share = (index: number): number => advance(word.text.slice(0, index)) / (advance(word.text) || 1);
  return cut(word, word.text.slice(from, to), share(from), share(to));
}

function splitLines(block: PlacedWord): PlacedWord[] {
  const lines = block.text.trim().split(/\r\n?|\n/);
  if (lines.length === 1) return [{ ...block, text: lines[0]! }];
  const [left, top] = block.upright;
  const longest = lines.reduce((most, line) => Math.max(most, advance(line)), 1);
  const [glyph, pitch] = [width(block.upright) / longest, height(block.upright) / lines.length];
  return lines.map((text, line) => {
    const upright: Box = [left, top + line * pitch, left + advance(text) * glyph, top + (line + 1) * pitch];
    return { ...block, text, upright, box: toDisplayed(upright, block.angle) };
  });
}

function splitWords(line: PlacedWord): PlacedWord[] {
  const total = advance(line.text) || 1;
  let [index, reached] = [0, 0];
  return Array.from(line.text.matchAll(WORD), (match) => {
    if (match[0] === line.text) return line;
    const from = reached + advance(line.text.slice(index, match.index));
    [index, reached] = [match.index + match[0].length, from + advance(match[0])];
    return cut(line, match[0], from / total, reached / total);
  });
}

/** Every word of a page, in no particular order. The source's own grouping leaves no trace. */
export function placeWords(page: Page, angle: number): PlacedWord[] {
  return page.segments.flatMap((segment) =>
    (segment.words?.length ? segment.words : [segment]).flatMap(({ text, box, confidence = segment.confidence }) => {
      // Lone surrogates have no UTF-8 form, and the base model knows accented letters in their composed form.
      const clean = text.replace(/\p{Cs}/gu, "\ufffd").normalize("NFC");
      const upright = toUpright(box, angle, advance(clean));
      return splitLines({ text: clean, box, confidence, upright, angle }).flatMap(splitWords);
    }),
  );
}
