// PDFium skips what it cannot decode and reports nothing, so a damaged page would pass for a short or blank one.
import { constants, inflateSync } from "node:zlib";
import type { PdfDocument, PdfPage } from "./document.ts";
import type { Picture } from "./graphics.ts";

/** Far above any page's drawing commands. Larger streams, and the rest of a larger file, go unchecked. */
const MOST_STREAM_BYTES = 16 << 20;
const MOST_TOTAL_BYTES = 8 * MOST_STREAM_BYTES;

/** Whether a compressed stream of drawing commands in an unencrypted PDF fails to unpack. */
export function hasBrokenStream(pdf: Buffer): boolean {
  let unpacked = 0;
  for (const { dictionary, data } of streams(pdf)) {
    const isFlate = /\/Filter\s*\[?\s*\/FlateDecode/.test(dictionary);
    const isOther = /\/(Length[123]|N)\s+\d|\/Subtype\s*\/(?!Form)|\/Type\s*\/(?!XObject)/.test(dictionary);
    if (!isFlate || isOther || data.length <= 2) continue;
    try {
      // Some writers leave off the end of a stream, and no viewer minds.
      unpacked += inflateSync(data, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: MOST_STREAM_BYTES }).length;
    } catch (error) {
      if (!(error instanceof RangeError)) return true;
      unpacked += MOST_STREAM_BYTES;
    }
    if (unpacked > MOST_TOTAL_BYTES) break;
  }
  return false;
}

function* streams(pdf: Buffer): Generator<{ dictionary: string; data: Buffer }> {
  for (let from = 0; ;) {
    const keyword = pdf.indexOf("stream", from);
    const end = keyword < 0 ? -1 : pdf.indexOf("endstream", keyword);
    if (end < 0) return;
    const before = pdf.toString("latin1", Math.max(from, keyword - 4096), keyword);
    const start = keyword + (pdf.toString("latin1", keyword, keyword + 8) === "stream\r\n" ? 8 : 7);
    yield { dictionary: before.slice(before.lastIndexOf("obj") + 1), data: pdf.subarray(start, end) };
    from = end + "endstream".length;
  }
}

/** One page and all that it uses, as a PDF of its own, decrypted and otherwise as stored. */
export function extractPage({ pdfium, document }: PdfDocument, number: number): Buffer {
  const { api } = pdfium;
  const [copy, writer] = [api.FPDF_CreateNewDocument(), api.PDFiumExt_OpenFileWriter()];
  api.FPDF_ImportPages(copy, document, String(number), 0);
  api.PDFiumExt_SaveAsCopy(copy, writer);
  const size = api.PDFiumExt_GetFileWriterSize(writer);
  const bytes = pdfium.bytes(size, (pointer) => api.PDFiumExt_GetFileWriterData(writer, pointer, size));
  api.PDFiumExt_CloseFileWriter(writer);
  api.FPDF_CloseDocument(copy);
  return bytes;
}

export function isDecodable({ pdfium: { api } }: PdfPage, { object }: Picture): boolean {
  const bitmap = api.FPDFImageObj_GetBitmap(object);
  api.FPDFBitmap_Destroy(bitmap);
  return bitmap !== 0;
}
