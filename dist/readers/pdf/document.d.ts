import type { Size } from "../../ocr/raster.ts";
import { type Matrix } from "./matrix.ts";
import type { Pdfium } from "./pdfium.ts";
/** Handles into one instance of PDFium. */
export type PdfDocument = Readonly<{
    pdfium: Pdfium;
    document: number;
    form: number;
}>;
/** A loaded page, with its displayed size and the map to it from PDF's own coordinates. */
export type PdfPage = PdfDocument & Size & Readonly<{
    page: number;
    toDisplay: Matrix;
}>;
export declare function loadDocument(pdfium: Pdfium, bytes: Buffer, password?: string): PdfDocument;
export declare function withPage<T>(pdf: PdfDocument, number: number, use: (page: PdfPage) => T): T;
