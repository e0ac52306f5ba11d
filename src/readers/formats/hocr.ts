import type { Draft, DraftPage, DraftSegment, DraftWord, Shape } from "../draft.ts";
import { childrenOf, type Element, findAll, textOf, toNumber } from "../element.ts";
import { malformed, unsupported } from "../refusals.ts";

const PAGE = /(^|\s)ocr_page(\s|$)/;
const LINE = /(^|\s)(ocrx?_line|ocr_(header|footer|caption|textfloat))(\s|$)/;
const WORD = /(^|\s)ocrx?_word(\s|$)/;

const is = (kind: RegExp) => (element: Element) => kind.test(element.attributes.class ?? "");

export function readHocr(root: Element): Draft {
  const pages = findAll(root, is(PAGE));
  if (pages.length === 0) throw unsupported("The file is XML or HTML, but has no element of class ocr_page");
  return { pages: pages.map(toPage) };
}

function toPage(page: Element): DraftPage {
  if (findAll(page, is(PAGE)).length > 0) throw malformed("hOCR", "one page lies inside another");
  const box = boxOf(page);
  const segments: DraftSegment[] = [];
  collect(page, segments);
  return { width: box?.[2], height: box?.[3], segments };
}

/** Takes text at the finest level that each part of the page has: lines of words, lines, words or blocks. */
function collect(element: Element, segments: DraftSegment[]): void {
  const hasLines = findAll(element, is(LINE)).length > 0;
  if (is(LINE)(element) && !hasLines) segments.push(toLine(element));
  else if (is(WORD)(element)) segments.push({ text: "", words: [toWord(element)] });
  else if (hasLines || findAll(element, hasBox).length > 0)
    for (const child of childrenOf(element)) collect(child, segments);
  else segments.push({ text: flowed(element), box: boxOf(element), wraps: true });
}

const hasBox = ({ attributes }: Element): boolean => attributes.title?.includes("bbox") ?? false;

/** Line breaks in the source of HTML are only spaces. */
const flowed = (element: Element): string => textOf(element).replace(/\s+/g, " ");

function toLine(line: Element): DraftSegment {
  const words = findAll(line, is(WORD));
  const [turn] = property(line, "textangle") ?? [];
  const [slope] = property(line, "baseline") ?? [];
  // A slope of exactly 0 is also what Tesseract writes for a line too short to measure.
  const angle = turn ? -turn : slope ? (Math.atan(slope) * 180) / Math.PI : undefined;
  return {
    text: words.length > 0 ? spacedText(words) : flowed(line),
    box: boxOf(line),
    words: words.map(toWord),
    angle,
  };
}

/** Google's writer splits punctuation off, and shows where the spaces are by keeping them inside the words. */
function spacedText(words: readonly Element[]): string {
  const keepsSpaces = words.every((word) => childrenOf(word).length === 0 && !/^\s/.test(textOf(word)));
  return keepsSpaces && /[\r\n]$/.test(textOf(words.at(-1)!)) ? words.map(flowed).join("") : "";
}

function toWord(word: Element): DraftWord {
  const [confidence] = property(word, "x_wconf") ?? [];
  return { text: wordText(word), box: boxOf(word), confidence: confidence && confidence / 100 };
}

/** Tesseract can give each character a span on a line of its own, and list other readings of it in more spans. */
function wordText(word: Element): string {
  const characters = findAll(word, ({ attributes }) => attributes.title?.includes("x_bboxes") ?? false);
  if (characters.length > 0) return characters.map(textOf).join("");
  const readings = (child: Element | string) =>
    typeof child !== "string" && /^(lstm_choices|timestep|symbol)_/.test(child.attributes.id ?? "");
  return flowed({ ...word, children: word.children.filter((child) => !readings(child)) });
}

function boxOf(element: Element): Shape | undefined {
  const box = property(element, "bbox");
  if (box && box.length !== 4) throw malformed("hOCR", "a bbox does not have four numbers");
  return box;
}

/** The numbers of one property in `title`, where a quoted file name may hold anything. */
function property({ attributes: { title = "" } }: Element, name: string): number[] | undefined {
  const found = new RegExp(`(?:^|;)\\s{0,99}${name}\\s([^;]*)`).exec(title.replace(/"[^"]*"/g, ""))?.[1];
  return found
    ?.trim()
    .split(/\s+/, 5)
    .map((text) => toNumber("hOCR", `a value of ${name}`, text));
}
