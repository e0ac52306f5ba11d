import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { linesOf, read, refused, wordsOf } from "./reading.ts";
import { docling, easyOcr, layTextLlm, paddle2, paddle3, RECEIPT, surya, tsv, typeset } from "./writers.ts";

const LINES = ["Café Müller", "Total due €9.00"];

describe("PaddleOCR, RapidOCR and EasyOCR", () => {
  it("keep blank pages in their places", async () => {
    const { pages } = await read([null, ...paddle2(RECEIPT), [], easyOcr(RECEIPT)]);
    assert.deepEqual(
      pages.map(({ segments }) => segments.length),
      [0, 2, 0, 2],
    );
  });

  it("unwrap a server's response and refuse lines that do not match their boxes", async () => {
    const { res } = paddle3(RECEIPT);
    assert.deepEqual(await linesOf({ result: { ocrResults: [{ prunedResult: res }] } }), LINES);
    await refused(read({ rec_texts: ["a"], dt_polys: res.rec_polys }), "INVALID_DOCUMENT", /same length/);
    await refused(read({ ...res, page_index: 0, page_count: 3 }), "INCOMPLETE_DOCUMENT", /1 of 3 pages/);
  });
});

describe("Surya", () => {
  it("drops its own tags and no other text", async () => {
    assert.deepEqual(await linesOf(surya(typeset([["<b>Mail</b>", "<a@b.example>"]]))), ["Mail <a@b.example>"]);
    const blocks = [{ html: "<p>Fish &amp; chips<br>9.00</p>", bbox: [0, 0, 90, 20] }];
    assert.deepEqual(await linesOf({ image_bbox: [0, 0, 99, 99], blocks }), ["Fish & chips\n9.00"]);
  });

  it("refuses several documents and a layout without text", async () => {
    const { scan } = surya(RECEIPT);
    await refused(read({ a: scan, b: scan }), "INVALID_DOCUMENT", /2 documents/);
    await refused(read({ a: [{ image_bbox: [0, 0, 9, 9], bboxes: [] }] }), "INCOMPLETE_DOCUMENT", /only a layout/);
  });
});

it("reads docTR's key information export, whose size is height first", async () => {
  const predictions = {
    total: [
      {
        value: "9.00",
        geometry: [
          [0.1, 0.1],
          [0.5, 0.2],
        ],
      },
    ],
  };
  assert.deepEqual((await read({ pages: [{ dimensions: [200, 100], predictions }] })).pages, [
    { width: 100, height: 200, segments: [{ text: "9.00", box: [10, 20, 50, 40] }] },
  ]);
});

it("reads LayTextLLM's records only while they share one page", async () => {
  const record = layTextLlm(RECEIPT);
  assert.deepEqual(await linesOf(["a", "b"].map((question) => ({ ...record, question }))), LINES);
  await refused(read([record, layTextLlm(typeset([["other"]]))]), "INVALID_DOCUMENT", /2 documents/);
});

describe("Docling", () => {
  const base = docling(RECEIPT);
  const bbox = { l: 10, t: 20, r: 90, b: 30, coord_origin: "TOPLEFT" };

  it("follows the body through a cycle, reads cells once and keeps furniture", async () => {
    const cell = { text: "Qty", bbox };
    const tables = [
      {
        prov: [{ page_no: 1, bbox }],
        children: [{ cref: "#/tables/0" }],
        data: { table_cells: [cell], grid: [[cell]] },
      },
    ];
    const result = { ...base, tables, body: { children: [{ $ref: "#/texts/1" }, { $ref: "#/tables/0" }] } };
    assert.deepEqual(await linesOf(result), ["Total due €9.00", "Qty", "Café Müller"]);
    assert.deepEqual((await read(result)).pages[0]!.segments[1]!.box, [10, 20, 90, 30]);
  });

  it("splits a paragraph between its pages by code points", async () => {
    const prov = [
      { page_no: 1, bbox, charspan: [0, 5] },
      { page_no: 2, bbox, charspan: [6, 9] },
    ];
    const pages = { ...base.pages, 2: { ...base.pages[1], page_no: 2 } };
    assert.deepEqual(await linesOf({ ...base, pages, texts: [{ text: "😀😀 ab end", prov }] }), ["😀😀 ab", "end"]);
  });

  it("refuses a conversion without geometry or with failed pages", async () => {
    await refused(read({ ...base, pages: {} }), "INCOMPLETE_DOCUMENT", /Office/);
    await refused(
      read({ status: "partial_success", document: { json_content: base } }),
      "INCOMPLETE_DOCUMENT",
      /failed/,
    );
  });
});

describe("hOCR", () => {
  const page = (inner: string) => `<div class="ocr_page" title="bbox 0 0 99 99">${inner}</div>`;
  const line = (inner: string, more = "") => `<span class="ocr_header" title="bbox 0 0 90 9${more}">${inner}</span>`;
  const word = (inner: string) => `<span class="ocrx_word" title="bbox 0 0 9 9">${inner}</span>`;

  it("keeps a self-closed page blank, and reads lines without words", async () => {
    const { pages } = await read(`<div class="ocr_page"/>${page(line("Fish&nbsp;&amp;\n chips", "; textangle 90"))}`);
    assert.deepEqual(
      pages.map(({ segments }) => segments.map(({ text }) => text)),
      [[], ["Fish & chips"]],
    );
    assert.equal(pages[1]!.angle, -90);
  });

  it("reads words of nested markup and of characters", async () => {
    const characters = [..."9.0"]
      .map((char) => `\n <span class="ocrx_cinfo" title="x_bboxes 0 0 1 1">${char}</span>`)
      .join("");
    const choices = '<span class="ocrx_cinfo" id="lstm_choices_1_1_1"><span>8</span></span>';
    assert.deepEqual(await wordsOf(page(line(word(`<b>S</b>um${choices}`) + word("") + word(characters)))), [
      "Sum",
      "9.0",
    ]);
  });

  it("joins punctuation where the writer keeps the spaces inside words", async () => {
    assert.deepEqual(await wordsOf(page(line(`DUE: 9\n${word("DUE")}${word(": ")}${word("9\n")}`))), ["DUE:", "9"]);
  });
});

it("reads a word that ALTO hyphenates once, as printed", async () => {
  const place = 'HPOS="1.5" VPOS="1" WIDTH="50" HEIGHT="9"';
  const line = (text: string, more = "") =>
    `<TextLine><String ${place} CONTENT="${text}" SUBS_CONTENT="invoice"/>${more}</TextLine>`;
  const text = `<alto><Page><TopMargin><TextBlock ROTATION="90">${line("in", "<HYP/>")}${line("voice")}</TextBlock></TopMargin></Page></alto>`;
  assert.deepEqual(await linesOf(text), ["in-", "voice"]);
  assert.equal((await read(text)).pages[0]!.angle, -90);
  await refused(read(text.replace("1.5", "1,5")), "INVALID_DOCUMENT", /HPOS is not a number/);
});

describe("PAGE", () => {
  const coords = '<Coords><Point x="1" y="1"/><Point x="90" y="9"/></Coords>';
  const equiv = (text: string, index = 0) => `<TextEquiv index="${index}"><Unicode>${text}</Unicode></TextEquiv>`;
  const region = (id: string, inner: string) => `<TextRegion id="${id}">${coords}${inner}</TextRegion>`;
  const file = (inner: string) => `<PcGts><Page imageWidth="99" imageHeight="99">${inner}</Page></PcGts>`;

  it("follows the reading order, into tables, and takes the main reading at the finest level", async () => {
    const order = '<RegionRefIndexed index="1" regionRef="b"/><RegionRefIndexed index="0" regionRef="t"/>';
    const cell = region("c", `<TextLine>${coords}${equiv("ce11", 2)}${equiv("cell", 1)}</TextLine>${equiv("cell")}`);
    const regions = `${region("a", equiv("last"))}${region("b", equiv("<![CDATA[a<b]]>"))}<TableRegion id="t">${cell}</TableRegion>`;
    assert.deepEqual(
      await linesOf(file(`<ReadingOrder><OrderedGroup>${order}</OrderedGroup></ReadingOrder>${regions}`)),
      ["cell", "a<b", "last"],
    );
  });

  it("tells a blank page from one that was only segmented", async () => {
    assert.deepEqual(await linesOf(file("")), []);
    await refused(read(file(region("a", ""))), "INCOMPLETE_DOCUMENT", /only a layout/);
  });
});

describe("Tesseract TSV", () => {
  const words = ['12"', "1,234.00", '"Deluxe"'];
  const text = tsv(typeset([words]));
  const rows = text
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  const save = (table: string[][], separator = "\t") => table.map((cells) => cells.join(separator)).join("\r\n");
  const quote = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

  it("gives the same page however the table was saved", async () => {
    assert.deepEqual(await wordsOf(text), words);
    const variants = [
      save(rows.slice(1)),
      `Scan of 3 May\n\n${text}\t\t\t\n`,
      save(rows.map((cells) => cells.toReversed())),
      save(rows.map((cells) => cells.map(quote))),
      save(rows.map((cells) => cells.map((cell) => (/[",]/.test(cell) ? quote(cell) : cell)))),
      save([rows[0]!, ...rows.slice(2), rows[1]!]),
      text.replaceAll("\t90\t", "\t90,0\t").replace("page_num", "Page Num "),
    ];
    for (const variant of variants) assert.deepEqual(await read(variant), await read(text));
  });

  it("reads pdftotext's columns, without its marker rows", async () => {
    const table = [
      "level page_num par_num block_num line_num word_num left top width height conf text",
      "1 4 0 0 0 0 0.000000 0.000000 612.000000 792.000000 -1 ###PAGE###",
      "4 4 0 0 0 0 60.5 300 24 8 -1 ###LINE###",
      "5 4 0 0 0 0 60.5 300 24 8 100 Sum",
    ];
    const poppler = save(table.map((row) => row.split(" ")));
    assert.deepEqual(await linesOf(poppler, { pages: [4] }), ["Sum"]);
  });

  it("keeps the quotes of a word that is printed in them", async () => {
    assert.deepEqual(await wordsOf(tsv(typeset([['"Deluxe"']]))), ['"Deluxe"']);
  });

  it("names the line or the column at fault", async () => {
    await refused(read(save(rows, ";")), "INVALID_DOCUMENT", /not separated by tabs/);
    await refused(read(save(rows.map((cells) => cells.slice(0, -1)))), "INVALID_DOCUMENT", /no column text/);
    await refused(read(text.slice(0, -20)), "INVALID_DOCUMENT", /on line 5/);
  });
});
