import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { deflateSync } from "node:zlib";
import { degrees, PDFDocument, PDFName, PDFString, TextAlignment } from "@cantoo/pdf-lib";
import * as fc from "fast-check";
import sharp from "sharp";
import { LaytextError } from "../../src/errors.ts";
import type { ReadOptions } from "../../src/readers/options.ts";
import { readPdf } from "../../src/readers/pdf/index.ts";
import { renderPage } from "../../src/readers/render.ts";
import { assertBox, makePdf, options, pictureOf, rowsOf, type Sheet, textsOf, wordsOf } from "../ocr/fixtures.ts";

const SIZE: [number, number] = [300, 200];
/** Any use of OCR fails with this folder. */
const NO_OCR = { ocrDir: "no-such-folder" };

const read = async (bytes: Uint8Array, given?: ReadOptions) => (await readPdf(bytes, options(given))).pages;
const readText = async (draw: (sheet: Sheet) => unknown) => (await read(await makePdf(SIZE, draw), NO_OCR))[0]!;

/** Makes raw operators the page's content, with Helvetica as /F. */
function setContent({ pdf, page }: Sheet, content: string | Uint8Array, toUnicode?: string): void {
  const { context } = pdf;
  const map = toUnicode ? { ToUnicode: context.register(context.stream(toUnicode)) } : {};
  const font = context.obj({ Type: "Font", Subtype: "Type1", BaseFont: "Helvetica", ...map });
  page.node.setFontDictionary(PDFName.of("F"), context.register(font));
  const stream =
    typeof content === "string" ? context.stream(content) : context.stream(content, { Filter: "FlateDecode" });
  page.node.set(PDFName.of("Contents"), context.obj([context.register(stream)]));
}

const readOperators = async (operators: string) =>
  textsOf(await readText((sheet) => setContent(sheet, `BT /F 10 Tf 20 100 Td ${operators} ET`)));

async function drawScan({ pdf, page }: Sheet, text: string): Promise<void> {
  page.drawImage(await pdf.embedPng(await pictureOf(text)), { x: 0, y: 100, width: 160, height: 40 });
}

describe("a PDF's text layer", () => {
  it("gives words with their boxes, and a blank page none, without OCR", async () => {
    const pages = await read(
      await makePdf(
        SIZE,
        ({ write }) => write("Total €12.50", 20, 50, 10),
        () => {},
      ),
      NO_OCR,
    );
    assert.deepEqual(
      pages[0]!.segments.map((segment) => segment.text),
      ["Total €12.50"],
    );
    assertBox(pages[0]!, "Total", [20, 41.2, 42.2, 52.2], 0.5);
    assert.deepEqual(pages[1], { width: 300, height: 200, segments: [] });
  });

  it("puts boxes where the page draws their ink, under any rotation, crop and slant", async () => {
    const cases = fc.tuple(fc.constantFrom(0, 90, 180, 270), fc.nat(40), fc.nat(40), fc.constantFrom(0, 10, 90, 180));
    const holds = async ([rotation, left, bottom, slant]: [number, number, number, number]) => {
      const bytes = await makePdf(SIZE, ({ page, font, write }) => {
        page.drawText("HIGH", { x: 130, y: 100, size: 14, font, rotate: degrees(slant) });
        write("outside", 262, 50, 8);
        page.setCropBox(left, bottom, 220, 150);
        page.setRotation(degrees(rotation));
      });
      const [page, { png, width }] = [(await read(bytes, NO_OCR))[0]!, await renderPage(bytes, 1)];
      const scale = width / (await sharp(png).metadata()).width;
      const { info } = await sharp(png).trim().raw().toBuffer({ resolveWithObject: true });
      const [x, y] = [-info.trimOffsetLeft! * scale, -info.trimOffsetTop! * scale];
      assert.deepEqual([page.width, ...textsOf(page)], [rotation % 180 ? 150 : 220, "HIGH"]);
      assertBox(page, "HIGH", [x, y, x + info.width * scale, y + info.height * scale], 3.5);
      assert.equal(((page.angle ?? 0) - rotation + slant + 720) % 360, 0);
    };
    await fc.assert(fc.asyncProperty(cases, holds), { seed: 1, numRuns: 8 });
  });

  const spacing: [string, string, string[]][] = [
    ["tight numeric columns", "(12.50) Tj 25.8 0 Td (100.00) Tj", ["12.50", "100.00"]],
    ["columns of single digits", "(1) Tj 9 0 Td (2) Tj 9 0 Td (3) Tj 9 0 Td (4) Tj", ["1", "2", "3", "4"]],
    ["a number drawn in pieces", "(1,2) Tj (34.50) Tj", ["1,234.50"]],
    ["words with no space character", "[(Amount) -280 (due) -280 (no) 20 (w)] TJ", ["Amount", "due", "now"]],
    ["letters with spaces between", "(T O T A L   D U E   9.00) Tj", ["TOTAL", "DUE", "9.00"]],
    ["letters spaced by the writer", "4 Tc (INVOICE 2024) Tj", ["INVOICE", "2024"]],
    ["letters that head columns", "(S) Tj 30 0 Td (M) Tj 30 0 Td (L) Tj", ["S", "M", "L"]],
    ["bold made by drawing twice", "(Total due) Tj 0.4 0 Td (Total ) Tj (due) Tj", ["Total", "due"]],
    ["a hyphen that ends a line", "(pre-) Tj 0 -12 Td (paid) Tj", ["pre-", "paid"]],
    ["a ligature", "(\\256nal) Tj", ["final"]],
    ["invisible text on a page with no picture", "(shown) Tj 3 Tr ( hidden) Tj", ["shown"]],
  ];
  for (const [name, operators, words] of spacing) {
    it(`reads ${name}`, async () => assert.deepEqual(await readOperators(operators), words));
  }

  it("numbers selected pages and holds the limits on pages and words", async () => {
    const bytes = await makePdf(
      SIZE,
      ...["one", "two", "three"].map((text) => (sheet: Sheet) => sheet.write(text, 9, 20)),
    );
    const pages = await read(bytes, { pages: [3], limits: { pages: 1 } });
    assert.deepEqual(
      pages.map((page) => [page.number, ...textsOf(page)]),
      [[3, "three"]],
    );
    await assert.rejects(read(bytes, { pages: [4] }), { code: "INVALID_ARGUMENT" });
    await assert.rejects(read(bytes, { limits: { pages: 2 } }), { code: "LIMIT_EXCEEDED" });
    await assert.rejects(read(bytes, { limits: { words: 2 } }), { code: "LIMIT_EXCEEDED" });
  });
});

describe("a PDF form", () => {
  const fill = ({ pdf, page, write }: Sheet) => {
    const form = pdf.getForm();
    const beside = (label: string, row: number, width = 120) => {
      write(label, 10, 22 + 24 * row);
      return { x: 100, y: 174 - 24 * row, width, height: 16 };
    };
    const text = (label: string, row: number, value: string) => {
      const field = form.createTextField(label);
      field.addToPage(page, beside(label, row));
      field.setText(value);
      return field;
    };
    text("Name", 0, "Zoë Marsh");
    text("Fee", 1, "12.50").setAlignment(TextAlignment.Right);
    text("Phone", 2, "");
    text("PIN", 3, "1234").enablePassword();
    form.createCheckBox("paid").addToPage(page, beside("Paid", 4, 16));
    form.getCheckBox("paid").check();
    form.createCheckBox("late").addToPage(page, beside("Late", 5, 16));
    const country = form.createDropdown("country");
    country.addToPage(page, beside("Country", 6));
    country.acroField.setOptions([{ value: PDFString.of("NO"), display: PDFString.of("Norway") }]);
    country.acroField.dict.set(PDFName.of("V"), PDFString.of("NO"));
  };

  it("gives values and ticks beside their labels", async () => {
    const page = await readText(fill);
    assert.deepEqual(rowsOf(page), [
      "Name Zoë Marsh",
      "Fee 12.50",
      "Phone",
      "PIN",
      "Paid ☒",
      "Late ☐",
      "Country Norway",
    ]);
    assertBox(page, "12.50", [187, 35, 220, 49], 4);
  });

  it("keeps them after its page is copied out of the form", async () => {
    const copy = await PDFDocument.create();
    copy.addPage((await copy.copyPages(await PDFDocument.load(await makePdf(SIZE, fill)), [0]))[0]);
    const rows = rowsOf((await read(await copy.save(), NO_OCR))[0]!);
    assert.deepEqual(rows.slice(0, 6), ["Name Zoë Marsh", "Fee 12.50", "Phone", "PIN", "Paid ☒", "Late ☐"]);
  });

  it("wraps a note typed onto the page", async () => {
    const page = await readText(({ pdf: { context }, page }) => {
      const note = { Subtype: "FreeText", Rect: [20, 100, 100, 150], Contents: PDFString.of("Paid in cash on Friday") };
      page.node.addAnnot(context.register(context.obj(note)));
    });
    assert.deepEqual(rowsOf(page), ["Paid in cash on", "Friday"]);
  });

  it("refuses a dynamic XFA form", async () => {
    const bytes = await makePdf(SIZE, ({ pdf: { catalog, context } }) => {
      catalog.set(PDFName.of("AcroForm"), context.obj({ Fields: [], XFA: context.register(context.stream("<xdp/>")) }));
      catalog.set(PDFName.of("NeedsRendering"), context.obj(true));
    });
    await assert.rejects(read(bytes), { code: "UNSUPPORTED_FORMAT", message: /XFA/ });
  });
});

describe("OCR in a PDF", () => {
  it("is chosen page by page, and adds a picture's words to the text around it", async () => {
    const bytes = await makePdf(
      SIZE,
      ({ write }) => write("Typed page", 10, 20),
      (sheet) => drawScan(sheet, "Scanned page"),
      async (sheet) => {
        await drawScan(sheet, "In the picture");
        sheet.write("Caption below", 10, 112);
      },
    );
    const pages = await read(bytes);
    assert.deepEqual(pages.map(rowsOf), [["Typed page"], ["Scanned page"], ["In the picture", "Caption below"]]);
    assert.deepEqual(
      wordsOf(pages[2]!).map((word) => "confidence" in word),
      [false, false, true, true, true],
    );
    assertBox(pages[1]!, "Scanned", [10, 73, 65.3, 88], 3);
    await assert.rejects(read(bytes, NO_OCR), { code: "OCR_UNAVAILABLE" });
    await assert.rejects(read(bytes, { limits: { pixels: 1000 } }), { code: "LIMIT_EXCEEDED" });
  });

  it("reads a turned scan rather than its poor hidden layer", async () => {
    const bytes = await makePdf(SIZE, async (sheet) => {
      setContent(sheet, "BT /F 14 Tf 3 Tr 10 115 Td (T0ta1 due l6.2S) Tj ET");
      await drawScan(sheet, "Total due 16.25");
      sheet.page.setRotation(degrees(270));
    });
    const page = (await read(bytes))[0]!;
    assert.deepEqual([page.width, Math.round(page.angle! / 5) * 5, ...rowsOf(page)], [200, -90, "Total due 16.25"]);
  });

  for (const [name, first] of [
    ["private-use characters", 0xe000],
    ["punctuation", 0x21],
  ] as const) {
    it(`reads a font that maps its glyphs to ${name}`, async () => {
      const hex = (code: number, digits: number) => `<${code.toString(16).padStart(digits, "0")}>`;
      const pairs = [...new Set("Amountde16.25")].map((glyph, i) => hex(glyph.charCodeAt(0), 2) + hex(first + i, 4));
      const map = `begincmap ${pairs.length} beginbfchar ${pairs.join(" ")} endbfchar endcmap`;
      const bytes = await makePdf(SIZE, (sheet) =>
        setContent(sheet, "BT /F 12 Tf 20 99 Td (Amount due 16.25) Tj ET", map),
      );
      assert.deepEqual(rowsOf((await read(bytes))[0]!), ["Amount due 16.25"]);
    });
  }
});

describe("an encrypted PDF", () => {
  const encrypted = (userPassword?: string) =>
    makePdf(SIZE, ({ pdf, write }) => {
      write("Private", 10, 20);
      pdf.encrypt({ userPassword, ownerPassword: "owner" });
    });

  it("tells a missing password from a wrong one", async () => {
    const bytes = await encrypted("sésame");
    await assert.rejects(read(bytes), { code: "PASSWORD_REQUIRED" });
    await assert.rejects(read(bytes, { password: "sesame" }), { code: "PASSWORD_WRONG" });
    assert.deepEqual((await read(bytes, { password: "sésame" })).map(textsOf), [["Private"]]);
  });

  it("opens with only an owner's password, whatever is given", async () => {
    assert.deepEqual((await read(await encrypted(), { password: "other" })).map(textsOf), [["Private"]]);
  });
});

describe("a damaged PDF", () => {
  const good = ({ write }: Sheet) => write("Sound page", 10, 20);

  it("names the page whose content is corrupt, and reads the others", async () => {
    const content = deflateSync(
      `BT /F 10 Tf 20 180 Td ${"(line 1) Tj 0 -12 Td (total 9.00) Tj 0 -12 Td ".repeat(5)} ET`,
    );
    content[content.length - 12]! ^= 0x55;
    const bytes = await makePdf(SIZE, good, (sheet) => setContent(sheet, content));
    await assert.rejects(read(bytes), { code: "PAGE_UNREADABLE", message: /^Page 2 / });
    assert.deepEqual((await read(bytes, { pages: [1] })).map(rowsOf), [["Sound page"]]);
  });

  it("names the page whose scan does not decode", async () => {
    const bytes = await makePdf(SIZE, good, (sheet) => {
      const image = { Subtype: "Image", Width: 99, Height: 99, BitsPerComponent: 8, ColorSpace: "DeviceGray" };
      const stream = sheet.pdf.context.stream("no JPEG", { ...image, Filter: "DCTDecode" });
      sheet.page.node.setXObject(PDFName.of("I"), sheet.pdf.context.register(stream));
      setContent(sheet, "300 0 0 200 0 0 cm /I Do");
    });
    await assert.rejects(read(bytes), { code: "PAGE_UNREADABLE", message: /^Page 2 / });
  });

  it("refuses half a file", async () => {
    const bytes = await makePdf(SIZE, good, good);
    await assert.rejects(read(bytes.subarray(0, bytes.lastIndexOf("endobj"))), { code: "INCOMPLETE_DOCUMENT" });
  });

  it("refuses a small file that unpacks into a huge one", async () => {
    const bytes = await makePdf(SIZE, (sheet) =>
      setContent(sheet, deflateSync(Buffer.alloc(64 << 20, " "), { level: 1 })),
    );
    await assert.rejects(read(bytes, { limits: { bytes: 1e6 } }), {
      code: "LIMIT_EXCEEDED",
      message: /^Page 1 unpacks/,
    });
  });

  it("gives pages or a typed error, whichever bytes change", async () => {
    const sound = await makePdf(SIZE, good, (sheet) => setContent(sheet, "BT /F 10 Tf 20 99 Td (Total 9.00) Tj ET"));
    const edits = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 });
    const holds = async (changes: [number, number][]) => {
      const bytes = Buffer.from(sound);
      for (const [at, value] of changes) bytes[at] = value;
      return read(bytes, NO_OCR).then(
        (pages) => pages.flatMap(wordsOf).every(({ box }) => box.every(Number.isFinite)),
        (error) => error instanceof LaytextError,
      );
    };
    await fc.assert(fc.asyncProperty(edits, holds), { seed: 2, numRuns: 60 });
  });
});
