// Draws invoice.pdf, the sample document. Its firms and figures are made up.
import { writeFile } from "node:fs/promises";
import { PDFDocument, rgb, StandardFonts } from "@cantoo/pdf-lib";

const pdf = await PDFDocument.create({ updateMetadata: false });
const page = pdf.addPage([595, 842]);
const [plain, bold] = [await pdf.embedFont(StandardFonts.Helvetica), await pdf.embedFont(StandardFonts.HelveticaBold)];

function write(text: string, x: number, top: number, { font = plain, size = 10, right = false } = {}): void {
  page.drawText(text, { x: right ? x - font.widthOfTextAtSize(text, size) : x, y: 842 - top - size, font, size });
}

function rule(top: number): void {
  page.drawLine({ start: { x: 50, y: 842 - top }, end: { x: 545, y: 842 - top }, color: rgb(0.7, 0.7, 0.7) });
}

write("Alder & Finch Joinery Ltd", 50, 50, { font: bold, size: 16 });
write("14 Tanner Street", 50, 74);
write("Bristol BS1 6QX", 50, 88);
write("INVOICE", 545, 50, { font: bold, size: 20, right: true });

write("Bill to", 50, 140, { font: bold });
write("Harbourside Books", 50, 156);
write("7 Quay Parade", 50, 170);
write("Cardiff CF10 4PZ", 50, 184);

const facts = { "Invoice number": "AF-20417", "Invoice date": "12 March 2026", "Due date": "11 April 2026" };
for (const [row, [label, value]] of Object.entries(facts).entries()) {
  write(label, 360, 140 + 16 * row, { font: bold });
  write(value, 545, 140 + 16 * row, { right: true });
}

const table = [
  ["Description", "Qty", "Unit price", "Amount"],
  ["Oak bookcase, five shelves", "3", "420.00", "1,260.00"],
  ["Window seat with storage", "1", "685.00", "685.00"],
  ["Fitting on site, per hour", "6", "45.00", "270.00"],
] as const;
for (const [row, [description, ...figures]] of table.entries()) {
  const [top, font] = [240 + 24 * row, row === 0 ? bold : plain];
  write(description, 50, top, { font });
  for (const [column, figure] of figures.entries()) write(figure, 365 + 90 * column, top, { font, right: true });
  rule(top + 18);
}

const sums = { Subtotal: "£2,215.00", "VAT 20%": "£443.00", Total: "£2,658.00" };
for (const [row, [label, value]] of Object.entries(sums).entries()) {
  const font = row === 2 ? bold : plain;
  write(label, 400, 350 + 18 * row, { font });
  write(value, 545, 350 + 18 * row, { font, right: true });
}

write("Please pay by bank transfer within 30 days. Thank you for your custom.", 50, 440);

await writeFile(new URL("../invoice.pdf", import.meta.url), await pdf.save());
