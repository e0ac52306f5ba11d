import { centreX, centreY, enclose, height, width } from "../../document/geometry.ts";
import type { Box } from "../../document/types.ts";
import type { PlacedWord } from "../../ocr/line.ts";
import { facing, pointOn, type Strip, slice } from "../../ocr/strip.ts";
import { checkBox } from "../draft.ts";
import type { PdfPage } from "./document.ts";
import { LINE_HEIGHT } from "./glyphs.ts";
import { area, boundsOf, visiblePart } from "./graphics.ts";
import { mapBox } from "./matrix.ts";

/** Something laid over the page. A stamp has no `lines`: only OCR can read it. */
export type Annotation = Readonly<{ box: Box; lines?: readonly (readonly PlacedWord[])[] }>;

const MARKS = [checkBox(true), checkBox(false)];

const [FREE_TEXT, STAMP, WIDGET] = [3, 13, 20];
const [CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX, TEXT_FIELD] = [2, 3, 4, 5, 6];
const TEXT_OBJECT = 1;
const HIDDEN_OR_NO_VIEW = 2 | 32;
const PASSWORD_FIELD = 1 << 13;
/** In ems. */
const CHARACTER_WIDTH = 0.5;
const USUAL_FONT_SIZE = 10;

/** The values of form fields and the notes typed onto a page, set in their rectangles along the page's `angle`. */
export function readAnnotations(page: PdfPage, angle: number): Annotation[] {
  const { api } = page.pdfium;
  return Array.from({ length: api.FPDFPage_GetAnnotCount(page.page) }, (_, index) => {
    const annotation = api.FPDFPage_GetAnnot(page.page, index);
    const read = readAnnotation(page, annotation, angle);
    api.FPDFPage_CloseAnnot(annotation);
    return read ?? [];
  }).flat();
}

function readAnnotation(page: PdfPage, annotation: number, angle: number): Annotation | undefined {
  const { pdfium, form } = page;
  const { api } = pdfium;
  const subtype = api.FPDFAnnot_GetSubtype(annotation);
  const rectangle = pdfium.numbers("float", 4, (at) => api.FPDFAnnot_GetRect(annotation, at(0)));
  const box = visiblePart(mapBox(page.toDisplay, rectangle), page);
  if (api.FPDFAnnot_GetFlags(annotation) & HIDDEN_OR_NO_VIEW || !(area(box) > 0)) return undefined;
  if (subtype === STAMP) return { box };
  const note = () => pdfium.string((to, size) => api.FPDFAnnot_GetStringValue(annotation, "Contents", to, size));
  const text = subtype === WIDGET ? fieldText(page, annotation) : subtype === FREE_TEXT ? note() : "";
  if (text.trim() === "") return undefined;

  const frame = facing(
    { x: centreX(box), y: centreY(box), length: width(box), thickness: height(box), angle: 0 },
    angle,
  );
  if (MARKS.includes(text)) return { box, lines: [[{ text, strip: frame }]] };
  const [fontSize] = pdfium.numbers("float", 1, (at) => api.FPDFAnnot_GetFontSize(form, annotation, at(0)));
  const alignment = alignmentOf(page, annotation, frame.length);
  return { box, lines: setText(text, frame, fontSize! > 0 ? fontSize! : USUAL_FONT_SIZE, alignment) };
}

/** From 0 for left to 1 for right: how the annotation's own drawing of its text shares out the spare length. */
function alignmentOf(page: PdfPage, annotation: number, length: number): number {
  const { api } = page.pdfium;
  const count = api.FPDFAnnot_GetObjectCount(annotation);
  const drawn = Array.from({ length: count }, (_, index) => api.FPDFAnnot_GetObject(annotation, index))
    .filter((object) => api.FPDFPageObj_GetType(object) === TEXT_OBJECT)
    .map((object) => boundsOf(page, object));
  if (drawn.length === 0) return 0;
  const [left, , right] = enclose(drawn);
  return Math.min(1, Math.max(0, left / Math.max(1, length - (right - left))));
}

function fieldText({ pdfium, form }: PdfPage, widget: number): string {
  const { api } = pdfium;
  const type = api.FPDFAnnot_GetFormFieldType(form, widget);
  if (type === CHECK_BOX || type === RADIO_BUTTON) return checkBox(api.FPDFAnnot_IsChecked(form, widget));
  const value = () => pdfium.string((to, size) => api.FPDFAnnot_GetFormFieldValue(form, widget, to, size));
  if (type === TEXT_FIELD) return api.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FIELD ? "" : value();
  if (type !== COMBO_BOX && type !== LIST_BOX) return "";
  // A choice stores a code and shows a label.
  const labels = Array.from({ length: api.FPDFAnnot_GetOptionCount(form, widget) }, (_, index) => index)
    .filter((index) => api.FPDFAnnot_IsOptionSelected(form, widget, index))
    .map((index) => pdfium.string((to, size) => api.FPDFAnnot_GetOptionLabel(form, widget, index, to, size)));
  return labels.join("\n") || value();
}

/** Estimates where words stand in a frame, shrinking them to fit. */
function setText(text: string, frame: Strip, fontSize: number, alignment: number): PlacedWord[][] {
  const isTall = frame.thickness > 2.4 * fontSize;
  const columns = isTall ? Math.max(1, Math.floor(frame.length / (CHARACTER_WIDTH * fontSize))) : text.length;
  const rows = text.match(new RegExp(`\\S.{0,${columns - 1}}(?!\\S)|\\S+`, "g"))!.map((row) => row.trimEnd());
  const thickness = Math.min(LINE_HEIGHT * fontSize, frame.thickness / rows.length);
  const top = rows.length > 1 ? -frame.thickness / 2 : -thickness / 2;
  return rows.map((row, index) => {
    const length = Math.min(frame.length, (row.length * CHARACTER_WIDTH * thickness) / LINE_HEIGHT);
    const along = (alignment - 0.5) * (frame.length - length);
    const [x, y] = pointOn(frame, along, top + (index + 0.5) * thickness);
    const line = { ...frame, x, y, length, thickness };
    return Array.from(row.matchAll(/\S+/g), ({ 0: word, index: start }) => ({
      text: word,
      strip: slice(line, start / row.length, (start + word.length) / row.length),
    }));
  });
}
