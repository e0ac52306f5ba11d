import { LaytextError } from "../../errors.ts";
import type { Size } from "../../ocr/raster.ts";
import { invert, type Matrix } from "./matrix.ts";
import type { Pdfium } from "./pdfium.ts";

/** Handles into one instance of PDFium. */
export type PdfDocument = Readonly<{ pdfium: Pdfium; document: number; form: number }>;

/** A loaded page, with its displayed size and the map to it from PDF's own coordinates. */
export type PdfPage = PdfDocument & Size & Readonly<{ page: number; toDisplay: Matrix }>;

const ERROR_PASSWORD = 4;
const ERROR_SECURITY = 5;
const FORM_XFA_ONLY = 2;

export function loadDocument(pdfium: Pdfium, bytes: Buffer, password?: string): PdfDocument {
  const { api } = pdfium;
  const data = pdfium.keep(bytes);
  // A file with only an owner's password opens without one, whatever was given.
  const document =
    api.FPDF_LoadMemDocument(data, bytes.length, "") ||
    (password ? api.FPDF_LoadMemDocument(data, bytes.length, password) : 0);
  const error = document ? 0 : api.FPDF_GetLastError();
  // PDFium mends a broken index from what is there, which would pass off half a download as the whole.
  const isSound = document ? api.FPDF_DocumentHasValidCrossReferenceTable(document) : error === ERROR_PASSWORD;
  if (!isSound && bytes.lastIndexOf("%%EOF") <= bytes.lastIndexOf("endobj")) {
    throw new LaytextError("INCOMPLETE_DOCUMENT", "The PDF is cut short. Download or copy it again.");
  }
  if (!document) throw loadError(error, password);
  if (api.FPDF_GetPageCount(document) === 0) throw new LaytextError("INVALID_DOCUMENT", "The PDF has no pages.");
  if (api.FPDF_GetFormType(document) === FORM_XFA_ONLY) {
    const message = "The PDF is a dynamic XFA form, whose pages are only a placeholder. Print it to a PDF first.";
    throw new LaytextError("UNSUPPORTED_FORMAT", message);
  }
  // Also where the file lists no form: merging or splitting PDFs often keeps the fields and loses the list.
  const form = api.PDFiumExt_InitFormFillEnvironment(document, api.PDFiumExt_OpenFormFillInfo());
  return { pdfium, document, form };
}

function loadError(error: number, password?: string): LaytextError {
  if (error === ERROR_SECURITY) {
    return new LaytextError("UNSUPPORTED_FORMAT", "The PDF is locked by a certificate or DRM. Save an unlocked copy.");
  }
  if (error !== ERROR_PASSWORD) return new LaytextError("INVALID_DOCUMENT", "The PDF is damaged and cannot be opened.");
  return password
    ? new LaytextError("PASSWORD_WRONG", "The password does not open this PDF.")
    : new LaytextError("PASSWORD_REQUIRED", "The PDF is encrypted. Give its password.");
}

export function withPage<T>(pdf: PdfDocument, number: number, use: (page: PdfPage) => T): T {
  const { api } = pdf.pdfium;
  const page = api.FPDF_LoadPage(pdf.document, number - 1);
  if (!page) throw new Error("it is missing from the file or damaged");
  api.FORM_OnAfterLoadPage(page, pdf.form);
  const size = { width: api.FPDF_GetPageWidthF(page), height: api.FPDF_GetPageHeightF(page) };
  const result = use({ ...pdf, ...size, page, toDisplay: displayMatrix(pdf.pdfium, page, size) });
  api.FORM_OnBeforeClosePage(page, pdf.form);
  api.FPDF_ClosePage(page);
  return result;
}

/** Taken from where PDFium puts three corners, so that text and picture agree under any /Rotate and /CropBox. */
function displayMatrix(pdfium: Pdfium, page: number, { width, height }: Size): Matrix {
  const corner = (x: number, y: number) =>
    pdfium.numbers("double", 2, (at) => pdfium.api.FPDF_DeviceToPage(page, 0, 0, 1, 1, 0, x, y, at(0), at(1)));
  const [[x0 = 0, y0 = 0], [x1 = 0, y1 = 0], [x2 = 0, y2 = 0]] = [corner(0, 0), corner(1, 0), corner(0, 1)];
  return invert([(x1 - x0) / width, (y1 - y0) / width, (x2 - x0) / height, (y2 - y0) / height, x0, y0]);
}
