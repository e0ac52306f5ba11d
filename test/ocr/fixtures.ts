// Pictures of text are drawn by PDFium with its built-in fonts, so that no test depends on the system's.
import assert from "node:assert/strict";
import { PDFDocument, type PDFFont, type PDFPage, StandardFonts } from "@cantoo/pdf-lib";
import sharp from "sharp";
import { layOutPage, runsOf, textOf } from "../../src/document/layout.ts";
import type { Box, Page, Word } from "../../src/document/types.ts";
import { type ReadOptions, resolveReadOptions } from "../../src/readers/options.ts";
import { renderPage } from "../../src/readers/render.ts";

export const options = (given: ReadOptions = {}) => resolveReadOptions({ threads: 1, ...given });

export type Sheet = Readonly<{
  pdf: PDFDocument;
  page: PDFPage;
  font: PDFFont;
  /** Writes with the baseline `y` points below the top. */
  write(text: string, x: number, y: number, size?: number): void;
}>;

type Draw = (sheet: Sheet) => unknown;

/** A PDF with one page for each function. */
export async function makePdf(size: [number, number], ...pages: Draw[]): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const draw of pages) {
    const page = pdf.addPage(size);
    const write: Sheet["write"] = (text, x, y, fontSize = 12) =>
      page.drawText(text, { x, y: size[1] - y, size: fontSize, font });
    await draw({ pdf, page, font, write });
  }
  return Buffer.from(await pdf.save({ useObjectStreams: false }));
}

/** A PNG of one page, at `scale` pixels a point. */
export async function makePicture(size: [number, number], draw: Draw, scale = 2): Promise<Buffer> {
  const { png } = await renderPage(await makePdf(size, draw), 1);
  return sharp(png)
    .resize(size[0] * scale, size[1] * scale, { fit: "fill" })
    .png()
    .toBuffer();
}

export const pictureOf = (text: string) => makePicture([160, 40], ({ write }) => write(text, 10, 25, 14));

export const wordsOf = (page: Page): Word[] => page.segments.flatMap((segment) => segment.words ?? []);
export const textsOf = (page: Page): string[] => wordsOf(page).map((word) => word.text);

/** The page's rows in reading order, as the model gets them. */
export function rowsOf(page: Page): string[] {
  return runsOf(layOutPage(page, 1), (phrase) => phrase.row).map((row) => textOf(row.flatMap(({ words }) => words)));
}

export function assertBox(page: Page, text: string, expected: Box, tolerance: number): void {
  const word = wordsOf(page).find((candidate) => candidate.text === text);
  assert.ok(word, `${text} is not among ${textsOf(page).join(" ")}`);
  const isNear = word.box.every((side, index) => Math.abs(side - expected[index]!) <= tolerance);
  assert.ok(isNear, `${text} is at ${word.box}, not ${expected}`);
}
