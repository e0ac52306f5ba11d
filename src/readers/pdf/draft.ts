import { enclose, height, width } from "../../document/geometry.ts";
import type { Box } from "../../document/types.ts";
import { toPageAngle, toSegment } from "../../ocr/line.ts";
import type { Draft } from "../../ocr/source.ts";
import { boxOf, dominantAngle } from "../../ocr/strip.ts";
import { readAnnotations } from "./annotations.ts";
import type { PdfPage } from "./document.ts";
import { readRuns } from "./glyphs.ts";
import { area, type Picture, readGraphics, visiblePart } from "./graphics.ts";
import { garbledTest, withoutHiddenText } from "./trust.ts";
import { groupGlyphs, toLines } from "./words.ts";

/** Pictures that take less of a page with text than this are logos, signatures and barcodes, unless wide. */
const PICTURE_SHARE = 0.05;
/** About how many path segments a letter takes when it is drawn as an outline. */
const SEGMENTS_PER_LETTER = 30;
/** In points. Anything lower is a rule. */
const LEAST_TEXT_HEIGHT = 6;
/** The paper that OCR gets around a region, in points. */
const MARGIN = 24;

/** Reads a page's text layer and annotations, and marks for OCR whatever may show words that those do not give. */
export function draftPage(page: PdfPage): Draft {
  const runs = withoutHiddenText(readRuns(page));
  const isGarbled = garbledTest(runs);
  const words = groupGlyphs(runs);
  const printed = toLines(words.filter((word) => !isGarbled(word)));
  const strips = printed.flat().map((word) => word.strip);
  const angle = dominantAngle(strips);
  const annotations = readAnnotations(page, angle);
  const segments = [...printed, ...annotations.flatMap(({ lines = [] }) => lines)].map((line) => toSegment(line, page));
  const read = { width: page.width, height: page.height, segments, ...toPageAngle(angle) };

  const stamps = annotations.filter(({ lines }) => !lines).map(({ box }) => box);
  const garbled = words.filter(isGarbled).flatMap((word) => word.map((glyph) => boxOf(glyph.strip)));
  const letters = printed.flat().reduce((sum, word) => sum + word.text.length, 0);
  const unread = [...garbled, ...stamps, ...wordyGraphics(page, letters)];
  if (unread.length === 0) return { page: read };
  const [left, top, right, bottom] = enclose(unread);
  return {
    page: read,
    unread: visiblePart([left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN], page),
    known: [...strips.map(boxOf), ...annotations.filter(({ lines }) => lines).map(({ box }) => box)],
  };
}

/** The pictures and outlines that may be text, on a page whose text layer has this many letters. */
function wordyGraphics(page: PdfPage, letters: number): Box[] {
  const { pictures, outlines } = readGraphics(page);
  const share = pictures.reduce((sum, { box }) => sum + area(box), 0) / (page.width * page.height);
  const isBanner = ({ box }: Picture) => width(box) > page.width / 2 && height(box) > LEAST_TEXT_HEIGHT;
  const outlined = outlines.reduce((sum, { segments }) => sum + segments, 0) / SEGMENTS_PER_LETTER;
  return [
    ...(letters === 0 || share >= PICTURE_SHARE ? pictures : pictures.filter(isBanner)),
    ...(outlined > letters / 2 ? outlines : []),
  ].map(({ box }) => box);
}
