import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { readDataset } from "../../src/eval/dataset.ts";
import { folder, jsonLines, pageOf, save } from "./files.ts";

const documents = [
  { id: "a", pages: [pageOf("Größe\u2028€")], fields: { total: 9 } },
  { id: "b", pages: [pageOf("two")], class: "letter" },
];
const text = jsonLines(documents);

async function readAll(path: string): Promise<unknown[]> {
  const all = [];
  for await (const document of readDataset(path)) all.push(document);
  return all;
}

test("reads plain and gzipped files, also as Windows saves them", async () => {
  assert.deepEqual(await readAll(save("plain.jsonl", text)), documents);
  assert.deepEqual(await readAll(save("packed.jsonl.gz", gzipSync(text))), documents);
  assert.deepEqual(await readAll(save("windows.jsonl", `\ufeff${text.replaceAll("\n", "\r\n\r\n")}\r\n`)), documents);
});

test("names the line and the place of a fault, and never quotes it", async () => {
  const shortBox = JSON.stringify({ id: "c", pages: [{ ...pageOf(), segments: [{ text: "secret", box: [1, 2] }] }] });
  const faults = [
    ["secret", /^Line 4 of .* is not JSON/],
    [shortBox, /^Line 4 of .* pages\.0\.segments\.0\.box/],
    ['{"id":"secret"}', /^Line 4 of .* neither "pages" nor "file"/],
  ] as const;
  for (const [line, message] of faults) {
    const reading = readAll(save("bad.jsonl", `${text}\n\n${line}`));
    await assert.rejects(reading, { code: "INVALID_DATASET", message });
    await assert.rejects(reading, (error) => !inspect(error).includes("secret"));
  }
});

test("refuses a missing file, a folder and a cut archive", async () => {
  await assert.rejects(readAll(join(folder, "none.jsonl.gz")), { code: "FILE_NOT_FOUND" });
  await assert.rejects(readAll(folder), { code: "FILE_UNREADABLE" });
  await assert.rejects(readAll(save("cut.jsonl.gz", gzipSync(text).subarray(0, -12))), { code: "INVALID_DATASET" });
});
