import { enclose, height, width } from "../document/geometry.ts";
import type { Box, Word } from "../document/types.ts";
import type { DraftSegment, DraftWord } from "./draft.ts";

/** The width of an average character over the distance between two lines of a paragraph. */
const CHARACTER_TO_LINE = 0.42;

/** Composes accents, drops invisible characters, and leaves one space or one line break between words. */
export function cleanText(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return (
    text
      .replace(/\u00ad(?!\S)/g, "-")
      .replace(/(?!\s)[\p{Cc}\p{Cs}]|[\u00ad\u200b\u2060\ufeff]/gu, "")
      // Composing takes quadratic time in a run of marks. Unicode's stream-safe form allows 30.
      .replace(/(\p{M}{30})\p{M}+/gu, "$1")
      .normalize("NFC")
      .replace(/\s+/g, (gap) => (/[\n\r]/.test(gap) ? "\n" : " "))
      .trim()
  );
}

export const withoutSpaces = (text: string): string => text.replace(/\s/g, "");

/** Joins the words that `text` shows with no space between them, such as "9", "." and "00". */
export function joinAsIn(text: string, words: readonly Word[]): Word[] {
  const runs: Word[][] = [];
  let at = 0;
  for (const word of words) {
    if (at === 0 || /\s/.test(text[at]!)) runs.push([]);
    runs.at(-1)!.push(word);
    for (let left = withoutSpaces(word.text).length; left > 0; at++) if (!/\s/.test(text[at]!)) left--;
  }
  return runs.map((run) => (run.length === 1 ? run[0]! : merge(run)));
}

function merge(run: readonly Word[]): Word {
  const word = { text: run.map(({ text }) => text).join(""), box: enclose(run.map(({ box }) => box)) };
  const confidence = run.reduce((least, part) => Math.min(least, part.confidence ?? Infinity), Infinity);
  return confidence === Infinity ? word : { ...word, confidence };
}

/** Breaks a paragraph evenly into as many lines as its box would hold. */
export function wrapText(text: string, box: Box): string {
  const words = text.split(" ");
  const lines = Math.round(Math.sqrt((CHARACTER_TO_LINE * text.length * height(box)) / width(box)));
  // Far more lines than words means one line that runs up or down the page.
  if (text.includes("\n") || !(lines > 1 && lines <= 2 * words.length)) return text;
  const lineAt = (offset: number): number => Math.floor((offset * lines) / text.length);
  let [at, line] = [0, 0];
  const parts = words.map((word, index) => {
    const [before, next] = [line, lineAt(at + word.length / 2)];
    [at, line] = [at + word.length + 1, next];
    return index === 0 ? word : (next > before ? "\n" : " ") + word;
  });
  return parts.join("");
}

export type Span = Readonly<{ start: number; end: number }>;

/** Gives each word to the line whose span of the whole text holds its offset. Words in no line follow the lines. */
export function fillLines(
  lines: readonly (DraftSegment & { spans: readonly Span[] })[],
  words: readonly (DraftWord & { offset: number })[],
): DraftSegment[] {
  const filled = lines.map((line) => ({ ...line, words: [...(line.words ?? [])] }));
  const spans = filled.flatMap((line) => line.spans.map((span) => ({ ...span, line })));
  spans.sort((a, b) => a.start - b.start);
  const strays: DraftSegment[] = [];
  let at = 0;
  for (const word of words.toSorted((a, b) => a.offset - b.offset)) {
    while (at < spans.length && spans[at]!.end <= word.offset) at++;
    const span = spans[at];
    if (span && span.start <= word.offset) span.line.words.push(word);
    else strays.push({ text: "", words: [word] });
  }
  // Where no span links the two, the lines would only repeat the words.
  return strays.length > 0 && strays.length === words.length ? strays : [...filled, ...strays];
}

/** Slices one text many times by offsets in code points, as Python and Google count them. */
export function sliceCodePoints(text: string): (start: number, end?: number) => string {
  if (!/[\ud800-\udbff]/.test(text)) return (start, end) => text.slice(start, end);
  const offsets = new Uint32Array(text.length + 1).fill(text.length);
  for (let at = 0, index = 0; at < text.length; at += text.codePointAt(at)! > 0xffff ? 2 : 1) offsets[index++] = at;
  return (start, end = text.length) => text.slice(offsets[start] ?? text.length, offsets[end] ?? text.length);
}
