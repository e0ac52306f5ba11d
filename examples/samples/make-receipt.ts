// Draws receipt.jpg, the sample photo. Its shop and figures are made up.
import { fileURLToPath } from "node:url";
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import sharp from "sharp";
import { renderPage } from "../../src/readers/render.ts";

const TEXT = `      MAPLE CORNER CAFE
    21 Orchard Row, Leeds

14/06/2025             12:41

Soup of the day         6.50
Cheese toastie          5.20
Lemonade                2.50

TOTAL                 £14.20
Cash                  £20.00
Change                 £5.80

          Thank you`;

const pdf = await PDFDocument.create();
const font = await pdf.embedFont(StandardFonts.CourierBold);
pdf.addPage([200, 230]).drawText(TEXT, { x: 16, y: 205, font, size: 10, lineHeight: 14 });
const { png } = await renderPage(await pdf.save(), 1);
await sharp(png)
  .resize(520)
  .rotate(1.5, { background: "#8a7a66" })
  .jpeg({ quality: 70 })
  .toFile(fileURLToPath(new URL("../receipt.jpg", import.meta.url)));
