// Uses words and boxes from an OCR engine of your own. The output of Textract, Azure, Google, Tesseract and others needs
// no mapping: pass it as it is.
// node examples/own-ocr.ts
import { type Document, load } from "laytext";

const words = [
  { word: "Parking", x: 20, y: 10, w: 90, h: 20 },
  { word: "ticket", x: 120, y: 10, w: 70, h: 20 },
  { word: "Plate", x: 20, y: 50, w: 60, h: 20 },
  { word: "KX21PLM", x: 200, y: 50, w: 90, h: 20 },
  { word: "Paid", x: 20, y: 80, w: 50, h: 20 },
  { word: "4.80", x: 240, y: 80, w: 50, h: 20 },
];

const segments = words.map(({ word, x, y, w, h }) => ({ text: word, box: [x, y, x + w, y + h] as const }));
const ticket: Document = { pages: [{ width: 310, height: 120, segments }] };

await using model = await load();
console.log(JSON.stringify(await model.ask(ticket, "How much was paid?")));
