import { height, width } from "../../document/geometry.ts";
import type { Box } from "../../document/types.ts";
import type { PdfPage } from "./document.ts";
import { asMatrix, compose, type Matrix, mapBox } from "./matrix.ts";

/** An embedded image: its handle, its visible box and its own pixel count. */
export type Picture = Readonly<{ object: number; box: Box; pixels: number; pixelsPerPoint: number }>;

/** What a page draws besides text. `outlines` are the paths intricate enough to be letters, with their segments. */
export type Graphics = Readonly<{ pictures: Picture[]; outlines: { box: Box; segments: number }[] }>;

const [PATH, IMAGE, FORM] = [2, 3, 5];
/** A rounded rectangle has up to 18 segments, as PDFium counts them. */
const LETTER_SEGMENTS = 20;

/** Smaller images are stretched to shade cells and draw rules. */
const LEAST_PIXELS = 100;

export const area = (box: Box): number => width(box) * height(box);

/** The part of a box that lies on the page. */
export function visiblePart([left, top, right, bottom]: Box, page: PdfPage): Box {
  const within = (value: number, side: number) => Math.min(Math.max(value, 0), side);
  return [within(left, page.width), within(top, page.height), within(right, page.width), within(bottom, page.height)];
}

/** An object's least and greatest x and y, in the coordinates of whatever holds it. */
export function boundsOf({ pdfium }: PdfPage, object: number): Box {
  const sides = pdfium.numbers("float", 4, (at) =>
    pdfium.api.FPDFPageObj_GetBounds(object, at(0), at(1), at(2), at(3)),
  );
  return [sides[0]!, sides[1]!, sides[2]!, sides[3]!];
}

export function readGraphics(page: PdfPage): Graphics {
  const { pdfium } = page;
  const { api } = pdfium;
  const graphics: Graphics = { pictures: [], outlines: [] };

  function visit(object: number, matrix: Matrix): void {
    const type = api.FPDFPageObj_GetType(object);
    if (type === FORM) {
      const own = asMatrix(pdfium.numbers("float", 6, (at) => api.FPDFPageObj_GetMatrix(object, at(0))));
      const count = api.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(api.FPDFFormObj_GetObject(object, index), compose(own, matrix));
    } else if (type === IMAGE) {
      const [columns, rows] = pdfium.numbers("int", 2, (at) =>
        api.FPDFImageObj_GetImagePixelSize(object, at(0), at(1)),
      );
      const [whole, pixels] = [mapBox(matrix, boundsOf(page, object)), columns! * rows!];
      const box = visiblePart(whole, page);
      if (area(box) > 0 && pixels >= LEAST_PIXELS)
        graphics.pictures.push({ object, box, pixels, pixelsPerPoint: Math.sqrt(pixels / area(whole)) });
    } else if (type === PATH && api.FPDFPath_CountSegments(object) >= LETTER_SEGMENTS) {
      const box = visiblePart(mapBox(matrix, boundsOf(page, object)), page);
      if (area(box) > 0) graphics.outlines.push({ box, segments: api.FPDFPath_CountSegments(object) });
    }
  }

  const count = api.FPDFPage_CountObjects(page.page);
  for (let index = 0; index < count; index++) visit(api.FPDFPage_GetObject(page.page, index), page.toDisplay);
  return graphics;
}
