import { LaytextError } from "../../errors.ts";
import type { PageSource } from "../../ocr/source.ts";
import { checkLimit, type ResolvedReadOptions, selectPages } from "../options.ts";
import { extractPage, hasBrokenStream, isDecodable } from "./damage.ts";
import { loadDocument, withPage } from "./document.ts";
import { draftPage } from "./draft.ts";
import { drawRegion } from "./draw.ts";
import { readGraphics } from "./graphics.ts";
import { Pdfium } from "./pdfium.ts";

/** PDFium's own needs, before any file. */
const BASE_MEMORY = 32 << 20;
/** JPEG 2000, the hungriest decoder, holds four bytes a channel besides its result. */
const BYTES_PER_PIXEL = 20;

export async function openPdf(bytes: Buffer, options: ResolvedReadOptions): Promise<PageSource> {
  const { limits, password } = options;
  const pdfium = await Pdfium.create();
  // The file is held whole, and again as parsed objects. `limits.bytes` bounds what those unpack into.
  const parsingBudget = BASE_MEMORY + 3 * bytes.length + limits.bytes;
  pdfium.budget = parsingBudget;

  function withinBudget<T>(subject: string, work: () => T): T {
    try {
      const result = work();
      if (!pdfium.exhausted) return result;
    } catch (error) {
      if (!pdfium.exhausted) throw error;
    }
    const limit = limits.bytes.toLocaleString("en-US");
    throw new LaytextError("LIMIT_EXCEEDED", `${subject} unpacks into more than ${limit} bytes. Raise limits.bytes.`);
  }

  const pdf = withinBudget("The PDF", () => loadDocument(pdfium, bytes, password));
  const numbers = selectPages(pdfium.api.FPDF_GetPageCount(pdf.document), options);
  const mayBeDamaged = pdfium.api.EPDF_IsEncrypted(pdf.document) || hasBrokenStream(bytes);
  return {
    numbers,
    draft: async (number) =>
      withinBudget(`Page ${number}`, () => {
        if (mayBeDamaged && hasBrokenStream(extractPage(pdf, number))) throw new Error("its content is damaged");
        return withPage(pdf, number, draftPage);
      }),
    draw: async (number, region, pixels) =>
      withinBudget(`Page ${number}`, () =>
        withPage(pdf, number, (page) => {
          const { pictures } = readGraphics(page);
          const embedded = pictures.reduce((sum, picture) => sum + picture.pixels, 0);
          checkLimit("pixels", embedded, limits);
          pdfium.budget = Math.max(pdfium.budget, parsingBudget + 3 * pixels + BYTES_PER_PIXEL * embedded);
          const raster = drawRegion(page, region, pixels, pictures);
          const isBlank = raster.data.every((level) => level === 255);
          if (isBlank && !pictures.every((picture) => isDecodable(page, picture)))
            throw new Error("its picture is damaged");
          return raster;
        }),
      ),
  };
}
