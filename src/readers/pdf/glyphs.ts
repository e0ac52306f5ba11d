import { median } from "../../document/geometry.ts";
import { type PlacedWord, splitWhere } from "../../ocr/line.ts";
import { pointOn } from "../../ocr/strip.ts";
import type { PdfPage } from "./document.ts";
import { apply, asMatrix, compose, invert, type Matrix } from "./matrix.ts";

/** A drawn character, as wide as its advance. A space is a glyph too. */
export type Glyph = PlacedWord & Readonly<{ unmapped: boolean }>;

/** What one text-showing operator drew, in the displayed page. */
export type Run = Readonly<{ glyphs: readonly Glyph[]; font: number; invisible: boolean }>;

const RENDER_INVISIBLE = 3;
/** A line of type, and the height of its middle above the baseline, in ems. */
export const LINE_HEIGHT = 1.1;
const MIDDLE = 0.33;

export function readRuns(page: PdfPage): Run[] {
  const { api } = page.pdfium;
  const text = api.FPDFText_LoadPage(page.page);
  if (!text) throw new Error("its text is damaged");
  const characters = Array.from({ length: api.FPDFText_CountChars(text) }, (_, index) => index)
    // The spaces and line breaks that PDFium guesses are left out, since gaps are judged later.
    .filter((index) => api.FPDFText_IsGenerated(text, index) !== 1)
    .map((index) => ({ index, object: api.FPDFText_GetTextObject(text, index) }));
  const runs = splitWhere(characters, (a, b) => a.object !== b.object).map((run) => ({
    glyphs: readGlyphs(
      page,
      text,
      run.map(({ index }) => index),
    ),
    font: api.FPDFTextObj_GetFont(run[0]!.object),
    invisible: api.FPDFTextObj_GetTextRenderMode(run[0]!.object) === RENDER_INVISIBLE,
  }));
  api.FPDFText_ClosePage(text);
  return runs.filter((run) => run.glyphs.length > 0);
}

function readGlyphs(page: PdfPage, text: number, indices: readonly number[]): Glyph[] {
  const { pdfium, toDisplay } = page;
  const { api } = pdfium;
  const toPage = asMatrix(pdfium.numbers("float", 4, (at) => api.FPDFText_GetMatrix(text, indices[0]!, at(0))));
  const [a, b, c, d] = compose(toPage, toDisplay);
  const fontSize = api.FPDFText_GetFontSize(text, indices[0]!);
  const [stretch, angle] = [Math.hypot(a, b), Math.atan2(b * Math.sign(fontSize), a * Math.sign(fontSize))];
  const characters = indices.map((index) => readCharacter(page, text, index, invert(toPage)));
  const usualAdvance = stretch * median(characters.map(({ advance }) => advance));
  const nominal = Math.abs((fontSize * (a * d - b * c)) / stretch);
  // Type 3 fonts draw at any scale they like, whatever size they are set in.
  const isNominal = usualAdvance === 0 || (usualAdvance > nominal / 12 && usualAdvance < 4 * nominal);
  const em = isNominal ? nominal : 2 * usualAdvance;
  // The letters of a ligature share one origin.
  return splitWhere(characters, (one, next) => one.x !== next.x || one.y !== next.y)
    .map((parts): Glyph => {
      const [originX, originY] = apply(toDisplay, parts[0]!.x, parts[0]!.y);
      const size = { length: stretch * parts[0]!.advance, thickness: LINE_HEIGHT * em, angle };
      const [x, y] = pointOn({ ...size, x: originX, y: originY }, size.length / 2, -MIDDLE * em);
      const unmapped = parts.some((part) => part.unmapped);
      return { text: parts.map((part) => part.text).join(""), strip: { ...size, x, y }, unmapped };
    })
    .filter(({ strip: { x, y } }) => em > 0 && x >= 0 && x <= page.width && y >= 0 && y <= page.height);
}

/** A character with its origin on the page and its advance in text space. */
function readCharacter({ pdfium }: PdfPage, text: number, index: number, toText: Matrix) {
  const { api } = pdfium;
  const [x = 0, y = 0] = pdfium.numbers("double", 2, (at) => api.FPDFText_GetCharOrigin(text, index, at(0), at(1)));
  const box = pdfium.numbers("float", 4, (at) => api.FPDFText_GetLooseCharBox(text, index, at(0)));
  // At any angle, the middle of the loose box is half an advance from the origin.
  const [halfway] = apply(toText, (box[0]! + box[2]!) / 2 - x, (box[1]! + box[3]!) / 2 - y);
  const code = api.FPDFText_GetUnicode(text, index);
  // PDFium swaps a hyphen at the end of a line for a control character.
  const isHyphen = code === 2 && api.FPDFText_IsHyphen(text, index) === 1;
  return {
    x,
    y,
    advance: Math.abs(2 * halfway),
    text: isHyphen ? "-" : String.fromCodePoint(Math.min(code, 0x10ffff)),
    unmapped: api.FPDFText_HasUnicodeMapError(text, index) === 1,
  };
}
