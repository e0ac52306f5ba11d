import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { crc32 } from "node:zlib";
import sharp, { type Sharp } from "sharp";
import { readImage } from "../../src/readers/image.ts";
import { renderPage } from "../../src/readers/render.ts";
import { assertBox, makePicture, options, pictureOf, rowsOf, textsOf, wordsOf } from "../ocr/fixtures.ts";

const read = async (image: Sharp | Buffer) =>
  (await readImage(Buffer.isBuffer(image) ? image : await image.toBuffer(), options())).pages[0]!;

const ITEMS = [
  ["Corner Bakery", "Till 4"],
  ["Rye bread", "3.80"],
  ["Apple tart", "12.45"],
  ["Total", "16.25"],
] as const;
const ROWS = ITEMS.map((item) => item.join(" "));

const receipt = await makePicture([220, 130], ({ write }) => {
  for (const [row, [name, price]] of ITEMS.entries()) {
    write(name, 20, 30 + 24 * row);
    write(price, 160, 30 + 24 * row);
  }
});
const label = await pictureOf("Total due 16.25");

describe("OCR", () => {
  it("gives each word its box and confidence", async () => {
    const page = await read(receipt);
    assert.deepEqual([page.width, page.height], [440, 260]);
    assert.deepEqual(rowsOf(page), ROWS);
    // "Apple " is 34 points wide and "tart" 17.3, on a baseline 78 points down.
    assertBox(page, "tart", [108, 135, 143, 160], 5);
    assert.ok(wordsOf(page).every(({ confidence }) => confidence! > 0.8 && confidence! <= 1));
  });

  for (const angle of [90, 180, -90, 10, -10, 100]) {
    it(`reads the same rows turned by ${angle} degrees`, async () => {
      const page = await read(sharp(receipt).rotate(angle, { background: "white" }));
      assert.deepEqual(rowsOf(page), ROWS);
      assert.ok(Math.cos(((page.angle! - angle) * Math.PI) / 180) > Math.cos(0.03), `the angle is ${page.angle}`);
      if (angle === 90) assertBox(page, "tart", [100, 108, 125, 143], 5);
    });
  }

  it("reads European letters and currency signs, and letter-spaced words", async () => {
    const lines = ["Café Müller Straße 5", "Mañana Gebäck", "€12,50 £3.20", "T O T A L"];
    const picture = await makePicture([200, 120], ({ write }) =>
      lines.map((line, row) => write(line, 10, 25 + 25 * row)),
    );
    assert.deepEqual(rowsOf(await read(picture)), [...lines.slice(0, 3), "TOTAL"]);
  });

  it("reads a note up the margin of an upright page", async () => {
    const note = await sharp(await pictureOf("Customer copy"))
      .resize(240)
      .rotate(-90)
      .toBuffer();
    const page = await read(
      sharp(receipt)
        .extend({ right: 60, background: "white" })
        .composite([{ input: note, gravity: "east" }]),
    );
    assert.ok(Math.abs(page.angle ?? 0) < 2);
    assert.ok(page.segments.some((segment) => segment.text === "Customer copy"));
  });

  it("keeps the small print of a very long receipt, also across tiles", async () => {
    const lines = Array.from({ length: 21 }, (_, row) => `Item ${7301 + 37 * row}`);
    const picture = await makePicture([200, 3000], ({ write }) =>
      lines.map((t, row) => write(t, 10, 102 + 140 * row, 7)),
    );
    assert.deepEqual(rowsOf(await read(picture)), lines);
  });

  it("reads a fax, whose pixels are twice as high as wide", async () => {
    assert.deepEqual(rowsOf(await read(sharp(receipt).resize(660, 190, { fit: "fill" }))), ROWS);
  });

  it("gives a blank picture a page without words", async () => {
    for (const [width, height] of [
      [200, 100],
      [1, 1],
      [3000, 1],
    ] as const) {
      const blank = sharp({ create: { width, height, channels: 3, background: "white" } }).png();
      assert.deepEqual(await read(blank), { width, height, segments: [] });
    }
  });
});

describe("image formats", async () => {
  const ink = await sharp(label).negate().toColourspace("b-w").png().toBuffer();
  const onNothing = (background: string) =>
    sharp({ create: { width: 320, height: 80, channels: 3, background } })
      .joinChannel(ink)
      .png();
  const variants: Record<string, Sharp> = {
    "CMYK JPEG": sharp(label).toColourspace("cmyk").jpeg(),
    "JPEG stored on its side, with EXIF": sharp(await sharp(label).rotate(-90).toBuffer())
      .withMetadata({ orientation: 6 })
      .jpeg(),
    "16-bit PNG": sharp(label).toColourspace("rgb16").png(),
    "16-bit grey PNG with alpha": sharp(label).ensureAlpha().toColourspace("grey16").png(),
    "palette PNG": sharp(label).png({ palette: true, colours: 4 }),
    "black on transparency": onNothing("black"),
    "white on transparency": onNothing("white"),
    "bilevel TIFF": sharp(label).toColourspace("b-w").tiff({ compression: "ccittfax4", bitdepth: 1 }),
    WebP: sharp(label).webp(),
    GIF: sharp(label).gif(),
    AVIF: sharp(label).avif({ effort: 0 }),
  };
  for (const [name, image] of Object.entries(variants)) {
    it(`reads ${name}`, async () => {
      const page = await read(image);
      assert.deepEqual([page.width, page.height, ...textsOf(page)], [320, 80, "Total", "due", "16.25"]);
      assertBox(page, "Total", [20, 26, 82, 55], 6);
    });
  }

  it("reads the pages of a TIFF, or those selected", async () => {
    const sheets = await Promise.all(["First", "Second", "Third"].map(pictureOf));
    const tiff = await sharp(sheets, { join: { animated: true } })
      .tiff({ compression: "lzw" })
      .toBuffer();
    const { pages } = await readImage(tiff, options({ pages: [1, 3] }));
    assert.deepEqual(
      pages.map((page) => [page.number, ...textsOf(page)]),
      [
        [undefined, "First"],
        [3, "Third"],
      ],
    );
    await assert.rejects(readImage(tiff, options({ limits: { pages: 2 } })), { code: "LIMIT_EXCEEDED" });
  });

  it("draws an image as displayed", async () => {
    const { png, width, height } = await renderPage(
      await sharp(label).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
      1,
    );
    const drawn = await sharp(png).metadata();
    assert.deepEqual([width, height, drawn.format, drawn.width, drawn.height], [80, 320, "png", 80, 320]);
  });
});

describe("bad images", () => {
  it("refuses a small file that declares a huge picture, from its header", async () => {
    const bomb = Buffer.from(label);
    bomb.writeUInt32BE(60_000, 16);
    bomb.writeUInt32BE(60_000, 20);
    bomb.writeUInt32BE(crc32(bomb.subarray(12, 29)), 29);
    await assert.rejects(read(bomb), { code: "LIMIT_EXCEEDED", message: /3,600,000,000 pixels.*limits\.pixels/ });
    await assert.rejects(readImage(label, options({ limits: { pixels: 1000 } })), { code: "LIMIT_EXCEEDED" });
  });

  it("names the page of a picture that is cut short", async () => {
    const jpeg = await sharp(receipt).jpeg().toBuffer();
    await assert.rejects(read(jpeg.subarray(0, jpeg.length >> 1)), { code: "PAGE_UNREADABLE", message: /^Page 1 / });
  });

  it("refuses broken headers, and SVG, which can name other files", async () => {
    const files = [
      "\0\0\0\x10ftypheic\0\0\0\0",
      "\xff\xd8\xff\0",
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    ];
    for (const file of files) await assert.rejects(read(Buffer.from(file, "latin1")), { code: "INVALID_DOCUMENT" });
  });
});
