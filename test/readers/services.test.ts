import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { linesOf, read, refused, wordsOf } from "./reading.ts";
import { azure, documentAi, RECEIPT, textract, textractBlocks, typeset, vision } from "./writers.ts";

const LINES = ["Café Müller", "Total due €9.00"];
const BACK = typeset([["Thank", "you"]]);

/** As Python's SDKs save a result. */
const snakeCase = (value: object): string =>
  JSON.stringify(value).replace(/"\w+":/g, (key) => key.replace(/(?<=[a-z])[A-Z]/g, "_$&").toLowerCase());

it("reads results saved in snake_case", async () => {
  for (const write of [textract, azure, vision, documentAi])
    assert.deepEqual(await linesOf(snakeCase(write(RECEIPT))), LINES);
});

describe("Textract", () => {
  const blocks = [...textractBlocks(RECEIPT), ...textractBlocks(BACK, 2)];
  const part = (from: number, to?: number) => ({
    DocumentMetadata: { Pages: 2 },
    JobStatus: "SUCCEEDED",
    NextToken: to ? "next" : undefined,
    Blocks: blocks.slice(from, to),
  });

  it("joins parts whose blocks point into each other", async () => {
    assert.deepEqual(await linesOf([part(0, 4), part(4)]), [...LINES, "Thank you"]);
    assert.deepEqual(await linesOf([part(4), part(0, 4), part(4)]), [...LINES, "Thank you"]);
  });

  it("does not take one part for the whole", async () => {
    await refused(read(part(0, 8)), "INCOMPLETE_DOCUMENT", /1 of 2 pages/);
    await refused(read(part(0, 11)), "INCOMPLETE_DOCUMENT", /page 2/);
    await refused(read(part(4)), "INCOMPLETE_DOCUMENT", /page 1/);
    assert.deepEqual(await linesOf(part(0, 11), { pages: [1] }), LINES);
  });

  it("takes a whole result that still carries NextToken", async () => {
    assert.deepEqual(await linesOf(part(0, 12)), [...LINES, "Thank you"]);
  });

  it("names a page that failed, and a job that did", async () => {
    const result = { ...part(0, 8), JobStatus: "PARTIAL_SUCCESS", Warnings: [{ ErrorCode: "X", Pages: [2] }] };
    await refused(read(result), "PAGE_UNREADABLE", /page 2/);
    await refused(read({ JobStatus: "IN_PROGRESS" }), "INCOMPLETE_DOCUMENT", /still running/);
  });

  it("reads expenses from their blocks, and refuses bare fields", async () => {
    const { Blocks } = textract(RECEIPT);
    assert.deepEqual(await linesOf({ ExpenseDocuments: [{ Blocks }, { Blocks }] }), LINES);
    await refused(read({ ExpenseDocuments: [{ SummaryFields: [] }] }), "INCOMPLETE_DOCUMENT", /only extracted fields/);
  });

  it("reads a bare list of blocks, with its check boxes, and refuses a mistyped block", async () => {
    const Geometry = { BoundingBox: { Left: 0.1, Top: 0.5, Width: 0.1, Height: 0.1 } };
    const mark = { BlockType: "SELECTION_ELEMENT", SelectionStatus: "SELECTED", Geometry };
    assert.deepEqual(await linesOf([...textractBlocks(RECEIPT), mark]), [...LINES, "☒"]);
    await refused(read([{ BlockType: "word" }]), "INVALID_DOCUMENT", /Blocks\[0\]\.BlockType/);
  });
});

describe("Azure", () => {
  it("gives inches as points, and keeps the original's page numbers", async () => {
    const polygon = [
      { x: 1, y: 1 },
      { x: 2, y: 1 },
      { x: 2, y: 1.5 },
      { x: 1, y: 1.5 },
    ];
    const page = {
      pageNumber: 4,
      unit: "inch",
      width: 8.5,
      height: 11,
      selectionMarks: [{ state: "unselected", polygon }],
    };
    assert.deepEqual((await read({ modelId: "prebuilt-layout", pages: [page] })).pages, [
      { number: 4, width: 612, height: 792, segments: [{ text: "☐", box: [72, 72, 144, 108] }] },
    ]);
  });

  it("reads Image Analysis 4 and the legacy OCR service", async () => {
    const boundingPolygon = [
      { x: 1, y: 2 },
      { x: 9, y: 2 },
      { x: 9, y: 6 },
      { x: 1, y: 6 },
    ];
    const modern = {
      metadata: { width: 9, height: 6 },
      readResult: { blocks: [{ lines: [{ text: "Sum", boundingPolygon }] }] },
    };
    const legacy = { language: "en", regions: [{ lines: [{ words: [{ text: "Sum", boundingBox: "1,2,8,4" }] }] }] };
    for (const result of [modern, legacy])
      assert.deepEqual((await read(result)).pages[0]!.segments[0]!.box, [1, 2, 9, 6]);
  });

  it("tells a blank page from a result without text", async () => {
    const page = { page: 1, width: 10, height: 10 };
    assert.deepEqual(await linesOf({ readResults: [{ ...page, lines: [] }] }), []);
    await refused(read({ readResults: [page], documentResults: [{}] }), "INCOMPLETE_DOCUMENT", /includeTextDetails/);
    await refused(read({ status: "running" }), "INCOMPLETE_DOCUMENT", /still running/);
    await refused(
      read({ modelId: "m", pages: [{ pageNumber: 1, words: [{ content: "docx" }] }] }),
      "PAGE_UNREADABLE",
      /no boxes/,
    );
  });
});

describe("Google Vision", () => {
  const poly = (at: number) => ({
    vertices: [{ x: 10 * at }, { x: 10 * at + 9 }, { x: 10 * at + 9, y: 9 }, { x: 10 * at, y: 9 }],
  });
  const annotations = (...texts: string[]) => texts.map((description, at) => ({ description, boundingPoly: poly(at) }));

  it("joins punctuation back by its breaks, named or numbered", async () => {
    const tokens = [["Sum"], [":", 1], ["9"], ["."], ["00", "EOL_SURE_SPACE"], ["pay", 4], ["able", 5]] as const;
    const words = tokens.map(([text, type_], at) => ({
      boundingBox: poly(at),
      symbols: [{ text, property: { detectedBreak: { type_ } } }],
    }));
    const result = { fullTextAnnotation: { pages: [{ blocks: [{ paragraphs: [{ words }] }] }] } };
    assert.deepEqual(await linesOf(result), ["Sum: 9.00", "pay-", "able"]);
    assert.deepEqual((await read(result)).pages[0]!.segments[0]!.words![1], { text: "9.00", box: [20, 0, 49, 9] });
  });

  it("takes breaks from the whole text where only textAnnotations has words", async () => {
    const text = "TAX: 1\n$9.00\n";
    assert.deepEqual(await wordsOf({ textAnnotations: annotations(text, "TAX", ":", "1", "$", "9.00") }), [
      "TAX:",
      "1",
      "$9.00",
    ]);
    const converted = { fullTextAnnotation: { text }, textAnnotations: annotations("TA", ":", "1", "", "9.00") };
    assert.deepEqual(await linesOf(converted), ["TAX: 1", "$9.00"]);
  });

  it("tells a blank page from a failed one and from a missing one", async () => {
    const file = (...responses: object[]) => ({
      responses: [
        { totalPages: 2, responses: responses.map((page, at) => ({ ...page, context: { pageNumber: at + 1 } })) },
      ],
    });
    assert.equal((await read(file(vision(RECEIPT), {}))).pages.length, 2);
    await refused(read(file(vision(RECEIPT), { error: { code: 3 } })), "PAGE_UNREADABLE", /page 2/);
    assert.deepEqual(await linesOf(file(vision(RECEIPT), { error: { code: 3 } }), { pages: [1] }), LINES);
    await refused(read({ responses: [] }), "INVALID_DOCUMENT", /no pages/);
    await refused(read(file(vision(RECEIPT))), "INCOMPLETE_DOCUMENT", /1 of 2 pages/);
  });
});

describe("Document AI", () => {
  const first = { ...documentAi(RECEIPT), shardInfo: { shardCount: "2" } };
  const second = { ...documentAi(BACK, 2), shardInfo: { shardIndex: "1", shardCount: "2", textOffset: "28" } };

  it("sorts shards, and refuses one alone", async () => {
    assert.deepEqual(await linesOf([second, { document: first }]), [...LINES, "Thank you"]);
    await refused(read([first, first]), "INCOMPLETE_DOCUMENT", /1 of 2 shards/);
  });

  it("refuses results without words or without their text", async () => {
    await refused(read({ documentLayout: { blocks: [] } }), "INCOMPLETE_DOCUMENT", /only a layout/);
    await refused(read({ pages: first.pages }), "INCOMPLETE_DOCUMENT", /lacks the text/);
  });

  it("refuses tokens that would copy the text without end", async () => {
    const token = { layout: { textAnchor: { textSegments: [{ endIndex: "100000" }] } } };
    await refused(
      read({ text: "a".repeat(1e5), pages: [{ tokens: Array(1000).fill(token) }] }),
      "INVALID_DOCUMENT",
      /many times/,
    );
  });
});
