import assert from "node:assert/strict";
import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { readDocument } from "../../src/readers/index.ts";
import { sniff } from "../../src/readers/sniff.ts";
import { linesOf, read, refused } from "./reading.ts";
import { alto, azure, easyOcr, hocr, own, RECEIPT, textract, tsv, typeset } from "./writers.ts";

const folder = await mkdtemp(join(tmpdir(), "laytext-read-"));
after(() => rm(folder, { recursive: true }));

const threePages = { pages: ["one", "two", "three"].flatMap((text) => own(typeset([[text, "page"]])).pages) };

describe("inputs", () => {
  it("reads a path, a file URL, bytes and a Blob alike, whatever the file is called", async () => {
    const [path, bytes] = [join(folder, "reçu (1).PDF"), new TextEncoder().encode(`\ufeff${tsv(RECEIPT)}`)];
    await writeFile(path, bytes);
    const expected = await read(tsv(RECEIPT));
    for (const input of [path, pathToFileURL(path), pathToFileURL(path).href, bytes, bytes.buffer, new Blob([bytes])]) {
      assert.deepEqual(await readDocument(input), expected);
    }
  });

  it("names what is wrong with an input", async () => {
    await refused(readDocument(join(folder, "none.json")), "FILE_NOT_FOUND", /none\.json/);
    await refused(readDocument(folder), "FILE_UNREADABLE", /folder/);
    await refused(readDocument("https://example.invalid/a.pdf"), "INVALID_ARGUMENT", /Only local files/);
    await refused(readDocument(JSON.stringify(own(RECEIPT))), "INVALID_ARGUMENT", /^A string is read as a path/);
    await refused(readDocument(undefined as never), "INVALID_ARGUMENT", /undefined/);
    await refused(readDocument(read(own(RECEIPT))), "INVALID_ARGUMENT", /await/);
    await refused(read(own(RECEIPT), { pages: [0] }), "INVALID_ARGUMENT", /options\.pages/);
    await refused(read(own(RECEIPT), { limits: { byte: 1 } as never }), "INVALID_ARGUMENT", /options\.limits/);
  });

  it("names what is wrong with a file", async () => {
    await refused(read(""), "INVALID_DOCUMENT", /empty/);
    await refused(read("Total 9.00"), "UNSUPPORTED_FORMAT", /without boxes/);
    await refused(read(["Total", "9.00"]), "UNSUPPORTED_FORMAT", /without boxes/);
    await refused(read(gzipSync("{}")), "UNSUPPORTED_FORMAT", /gzip/);
    await refused(read("<svg><image href='a.png'/></svg>"), "UNSUPPORTED_FORMAT", /not hOCR/);
    await refused(read(Buffer.from(`\ufeff${tsv(RECEIPT)}`, "utf16le")), "UNSUPPORTED_FORMAT", /save it as UTF-8/);
    await refused(read(Buffer.from(tsv(RECEIPT), "latin1")), "UNSUPPORTED_FORMAT", /save it as UTF-8/);
    await refused(read('{"pages": []}\n{"pages": []}'), "INVALID_DOCUMENT", /line 2\. Pass one document/);
    await refused(read([azure(RECEIPT), textract(RECEIPT)]), "UNSUPPORTED_FORMAT", /several formats/);
    await refused(read({ error: { code: 429 } }), "INCOMPLETE_DOCUMENT", /failed/);
  });

  it("refuses a file that is cut short", async () => {
    for (const text of [JSON.stringify(azure(RECEIPT)), alto(RECEIPT), hocr(RECEIPT)]) {
      await refused(read(text.slice(0, -60)), "INCOMPLETE_DOCUMENT", /cut short/);
    }
  });

  it("tells PDFs and images by their first bytes", () => {
    const kinds = [
      "%PDF-1.7",
      "junk\n%PDF-1.4",
      '{"text":"%PDF-1.4"}',
      "\xff\xd8\xff\xe0",
      "\0\0\0\x18ftypheic",
      "MM\0*",
    ];
    assert.deepEqual(
      kinds.map((head) => sniff(Buffer.from(head, "latin1"))),
      ["pdf", "pdf", "text", "image", "image", "image"],
    );
  });

  it("stops at an aborted signal", async () => {
    await assert.rejects(read(own(RECEIPT), { signal: AbortSignal.abort() }), { name: "AbortError" });
  });
});

describe("our own documents", () => {
  it("come back as the same object, which cannot be changed", async () => {
    const source = own(RECEIPT);
    const document = await readDocument(source);
    assert.deepEqual(document, source);
    assert.equal(await readDocument(document), document);
    assert.equal(await readDocument(document, { pages: [1] }), document);
    assert.throws(() => Object.assign(document.pages[0]!.segments[0]!.words![0]!.box, [Number.NaN]), TypeError);
    source.pages[0]!.segments[0]!.text = "changed";
    assert.equal(document.pages[0]!.segments[0]!.text, "Café Müller");
    await refused(readDocument(document, { limits: { words: 4 } }), "LIMIT_EXCEEDED", /limits\.words/);
  });

  it("may carry a data set's labels", async () => {
    const segments = [
      { id: 0, text: "", box: [1, 1, 5, 5], words: [] },
      { id: 1, text: "TO:", box: [1, 2, 3, 4], label: "question" },
    ];
    const document = await read({ id: "a", fields: {}, pages: [{ width: 10, height: 20, image: "a.jpg", segments }] });
    assert.deepEqual(document, { pages: [{ width: 10, height: 20, segments: [{ text: "TO:", box: [1, 2, 3, 4] }] }] });
  });

  it("are refused when their boxes follow another convention", async () => {
    const page = (...boxes: unknown[]) => ({
      pages: [{ width: 600, height: 800, segments: boxes.map((box) => ({ text: "a", box })) }],
    });
    await refused(
      read(page([100, 100, 40, 12], [100, 130, 40, 12])),
      "INVALID_DOCUMENT",
      /not \[left, top, right, bottom\]/,
    );
    await refused(read(page([0.1, 0.1, 0.4, 0.2])), "INVALID_DOCUMENT", /fractions/);
    await refused(
      read(page([1, 2, 3, 4], [1, 2, 3, Number.NaN])),
      "INVALID_DOCUMENT",
      /pages\[0\]\.segments\[1\]\.box\[3\]/,
    );
    await refused(read([own(RECEIPT), own(RECEIPT)]), "INVALID_DOCUMENT", /2 documents/);
  });
});

describe("pages", () => {
  it("keep their numbers through one selection after another", async () => {
    const two = await read(threePages, { pages: [3, 1, 3] });
    assert.deepEqual(
      two.pages.map(({ number }) => number),
      [undefined, 3],
    );
    assert.deepEqual(await linesOf(two, { pages: [3] }), ["three page"]);
    await refused(read(two, { pages: [2] }), "INVALID_ARGUMENT", /no page 2/);
  });

  it("of separate runs are numbered in order", async () => {
    const { pages } = await read([azure(RECEIPT), azure(RECEIPT)]);
    assert.deepEqual(
      pages.map(({ number }) => number),
      [undefined, undefined],
    );
  });
});

describe("limits", () => {
  /** CPU time, which other work on the machine does not add to. */
  async function quickly(check: () => Promise<unknown>): Promise<void> {
    const before = process.cpuUsage();
    await check();
    assert.ok(process.cpuUsage(before).user < 1e6);
  }

  it("apply to bytes before the file is read", async () => {
    const path = join(folder, "sparse.json");
    await writeFile(path, "");
    await truncate(path, 2 ** 28 + 1);
    await quickly(() => refused(readDocument(path), "LIMIT_EXCEEDED", /268,435,456.*limits\.bytes/));
    await refused(read(new Blob(["[null]"]), { limits: { bytes: 5 } }), "LIMIT_EXCEEDED", /limits\.bytes/);
  });

  it("apply to the selected pages and their words", async () => {
    await refused(read(threePages, { limits: { pages: 2 } }), "LIMIT_EXCEEDED", /limits\.pages/);
    assert.equal((await read(threePages, { pages: [2], limits: { pages: 1, words: 2 } })).pages.length, 1);
    await refused(read(easyOcr(RECEIPT), { limits: { words: 4 } }), "LIMIT_EXCEEDED", /limits\.words/);
  });

  it("refuse deep nesting, floods of values and endless text", async () => {
    await quickly(() => refused(read("[".repeat(1e6)), "LIMIT_EXCEEDED", /nests/));
    await quickly(() => refused(read(`<alto>${"<a>".repeat(1e6)}`), "LIMIT_EXCEEDED", /nests/));
    await quickly(() => refused(read(`[${"{},".repeat(9e6)}{}]`), "LIMIT_EXCEEDED", /too many values/));
    await quickly(() => refused(read(`{"readResults":[${"{},".repeat(1e5)}{}]}`), "LIMIT_EXCEEDED", /50,000 pages/));
    await quickly(() => refused(read(`<alto>${"<a/>".repeat(5e6)}`), "LIMIT_EXCEEDED", /too many values/));
    await quickly(() => refused(read(`{${'"a":0,'.repeat(2e5)}"a":0}`), "LIMIT_EXCEEDED", /members/));
    await quickly(() => refused(read([[[0, 0, 9, 9], "a ".repeat(1e6), 1]]), "LIMIT_EXCEEDED", /Page 1/));
  });

  it("are not fooled by a stated count, a cycle or a pile of accents", async () => {
    const cycle: Record<string, unknown> = {};
    cycle.document = cycle;
    await quickly(() => refused(read(cycle), "UNSUPPORTED_FORMAT", /no format/));
    await quickly(() =>
      refused(read({ ...textract(RECEIPT), DocumentMetadata: { Pages: 1e15 } }), "INCOMPLETE_DOCUMENT", /1 of/),
    );
    await quickly(async () =>
      assert.ok((await linesOf([[[0, 0, 9, 9], `x${"\u0301\u0316".repeat(4e5)}`, 1]]))[0]!.length <= 31),
    );
  });

  it("never expand an entity", async () => {
    const secret = join(folder, "secret.txt");
    await writeFile(secret, "secret");
    for (const value of ['"&b;&b;"', `SYSTEM "${pathToFileURL(secret)}"`]) {
      const text = alto(RECEIPT)
        .replace("<alto>", `<!DOCTYPE alto [<!ENTITY a ${value}>]><alto>`)
        .replace("Total", "&a;");
      await refused(read(text), "INVALID_DOCUMENT", /entities/);
    }
  });
});
