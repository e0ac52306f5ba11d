import { height, width } from "../../document/geometry.ts";
import type { Box } from "../../document/types.ts";
import { type Raster, scaled, scaleToArea } from "../../ocr/raster.ts";
import type { PdfPage } from "./document.ts";
import { area, type Picture } from "./graphics.ts";

/** About 200 dpi on A4. */
const PAGE_PIXELS = 3.8e6;
/** About 300 dpi across A4. A finer scan reads no better. */
const MOST_SHORT_SIDE = 2500;

const BITMAP_BGR = 2;
const WITH_ANNOTATIONS = 1;
const WHITE = 0xffffffff;

/** Draws a region of the displayed page, as finely as its largest picture deserves. */
export function drawRegion(page: PdfPage, region: Box, pixels: number, pictures: readonly Picture[]): Raster {
  const { api } = page.pdfium;
  const regionSize = { width: width(region), height: height(region) };
  const native = pictures.toSorted((a, b) => area(b.box) - area(a.box))[0]?.pixelsPerPoint ?? 0;
  const finest = MOST_SHORT_SIDE / Math.min(page.width, page.height);
  const wanted = Math.max(scaleToArea(page, PAGE_PIXELS), Math.min(native, finest));
  const scale = Math.min(wanted, scaleToArea(regionSize, pixels));
  const [size, whole] = [scaled(regionSize, scale), scaled(page, scale)];
  const placement = [
    -Math.round(region[0] * scale),
    -Math.round(region[1] * scale),
    whole.width,
    whole.height,
  ] as const;
  const data = page.pdfium.bytes(3 * size.width * size.height, (pointer) => {
    const bitmap = api.FPDFBitmap_CreateEx(size.width, size.height, BITMAP_BGR, pointer, 3 * size.width);
    if (!bitmap) throw new Error("it cannot be drawn");
    api.FPDFBitmap_FillRect(bitmap, 0, 0, size.width, size.height, WHITE);
    api.FPDF_RenderPageBitmap(bitmap, page.page, ...placement, 0, WITH_ANNOTATIONS);
    api.FPDF_FFLDraw(page.form, bitmap, page.page, ...placement, 0, WITH_ANNOTATIONS);
    api.FPDFBitmap_Destroy(bitmap);
  });
  for (let at = 0; at < data.length; at += 3) {
    const blue = data[at]!;
    data[at] = data[at + 2]!;
    data[at + 2] = blue;
  }
  return { ...size, data };
}
