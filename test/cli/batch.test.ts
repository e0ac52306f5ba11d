import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, mock, test } from "node:test";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { z } from "zod";
import { runBatch, type Steps } from "../../src/cli/batch.ts";
import { csv } from "../../src/cli/results/csv.ts";
import type { Format } from "../../src/cli/results/format.ts";
import { jsonArray, jsonLines } from "../../src/cli/results/json.ts";
import { toFile } from "../../src/cli/results/output.ts";
import { LaytextError } from "../../src/errors.ts";
import { type Extraction, planSchema } from "../../src/tasks/extract.ts";
import { scratchFolders } from "../models/support.ts";
import { quietJob } from "./support.ts";

const folder = scratchFolders();
const { root } = planSchema(
  z.object({
    seller: z.object({ name: z.string() }).nullable(),
    total: z.number(),
    items: z.array(z.object({ what: z.string() })),
  }),
);
const KEYS = [...root.fields.keys()];
const FORMATS = { json: jsonArray(KEYS), jsonl: jsonLines(KEYS), csv: csv(root), rows: csv(root, "items") };
const FILES = ["a.pdf", "-b, €.pdf", "c.pdf"];

const extraction = (name = "Café"): Extraction => ({
  ok: true,
  data: { seller: { name }, total: -1.5, items: [{ what: "tea" }, { what: "bun" }] },
  fields: { total: { text: "1.50-", confidence: 0.75, evidence: [] } },
  issues: [{ code: "SUM_MISMATCH", path: "total", message: "" }],
});

beforeEach(() => {
  mock.restoreAll();
  mock.method(process.stderr, "write", () => true);
});

/** Runs a batch in which reading `bad` fails, and gives the files that it read. */
async function run(path: string, format: Format, { files = FILES, bad = "", resume = true } = {}) {
  const seen: string[] = [];
  const steps: Steps = {
    async read(file) {
      seen.push(file);
      if (file === bad) throw new LaytextError("FILE_UNREADABLE", "Cannot read it.");
      return { pages: [] };
    },
    extract: async () => extraction(),
  };
  return { ...(await runBatch(await toFile(path, format, files, resume), steps, quietJob())), seen };
}

const filesIn = (path: string, format: Format) =>
  format.parse(new TextDecoder().decode(readFileSync(path))).map(({ file, failed }) => (failed ? `!${file}` : file));

for (const [name, format] of Object.entries(FORMATS)) {
  test(`${name}: goes on past a bad file, and a resumed run does only what is left`, async () => {
    const path = join(folder(), "new", "out");
    assert.deepEqual(await run(path, format, { bad: "a.pdf" }), { passed: 2, incomplete: 0, failed: 1, seen: FILES });
    assert.deepEqual(filesIn(path, format), ["!a.pdf", ...FILES.slice(1)]);
    await assert.rejects(run(path, format, { resume: false }), /Pass --resume/);
    chmodSync(path, 0o600);
    assert.deepEqual((await run(path, format, { files: ["a.pdf", `./${FILES[1]}`, "d.pdf"] })).seen, [
      "a.pdf",
      "d.pdf",
    ]);
    assert.deepEqual(filesIn(path, format), [...FILES.slice(1), "a.pdf", "d.pdf"]);
    assert.equal(statSync(path).mode & 0o777, 0o600);
  });

  test(`${name}: does not add to a file that is something else`, async () => {
    const path = join(folder(), "out");
    const other = planSchema(z.object({ amount: z.number() })).root;
    const otherFormat = format.mark ? csv(other) : format;
    const result = { ...extraction(), file: "a.pdf", fields: { amount: extraction().fields.total! } };
    for (const content of [
      "my notes",
      '{"pages":[]}',
      otherFormat.header + otherFormat.encode(result) + otherFormat.footer,
    ]) {
      writeFileSync(path, content);
      await assert.rejects(run(path, format), /left as it is/);
      assert.equal(readFileSync(path, "utf8"), content);
    }
  });
}

test("lines that a crash cut short are written again", async () => {
  for (const format of [FORMATS.jsonl, FORMATS.csv, FORMATS.rows]) {
    const path = join(folder(), "out");
    await run(path, format);
    const whole = readFileSync(path);
    for (const lost of [3, 20, 40]) {
      writeFileSync(path, whole.subarray(0, -lost));
      assert.deepEqual((await run(path, format)).seen, ["c.pdf"]);
      assert.deepEqual(readFileSync(path), whole);
    }
  }
});

test("a failure of the model or an abort ends the run, and leaves a whole file", async () => {
  const controller = new AbortController();
  const stops = [() => Promise.reject(new LaytextError("ENGINE_FAILED", "")), async () => controller.abort()];
  for (const stop of stops) {
    const path = join(folder(), "out.json");
    let calls = 0;
    const extract = async () => {
      if (calls++ === 0) assert.equal(existsSync(path), false);
      else await stop().then(() => controller.signal.throwIfAborted());
      return extraction();
    };
    const steps = { read: async () => ({ pages: [] }), extract };
    await assert.rejects(runBatch(await toFile(path, FORMATS.json, FILES), steps, quietJob(controller.signal)));
    assert.deepEqual(JSON.parse(readFileSync(path, "utf8")), [{ file: "a.pdf", ...extraction() }]);
  }
});

test("CSV has a column for each field, and --rows a line for each row", () => {
  const table = (format: Format) => parse(format.header + format.encode({ file: "a.pdf", ...extraction() }));
  assert.equal(table(FORMATS.csv)[1]![3], '[{"what":"tea"},{"what":"bun"}]');
  assert.deepEqual(table(FORMATS.rows), [
    ["file", "seller.name", "total", "items.what", "ok", "lowest_confidence", "issues", "error"],
    ["a.pdf", "Café", "-1.5", "tea", "true", "0.75", "SUM_MISMATCH total", ""],
    ["a.pdf", "Café", "-1.5", "bun", "true", "0.75", "SUM_MISMATCH total", ""],
  ]);
  assert.throws(() => csv(root, "total"), { code: "INVALID_ARGUMENT" });
});

test("text stays one cell of text, whichever separator a spreadsheet splits on", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'=+-@＝ \t\r\n,;"\x1ba1é'), maxLength: 8 });
  const property = fc.property(texts, (text) => {
    const line = FORMATS.csv.encode({ file: text, ...extraction(text) });
    const [cells, ...more] = parse(line);
    assert.deepEqual([cells!.length, more], [8, []]);
    for (const cell of [cells![0]!, cells![1]!, ...line.split(";").slice(1)])
      assert.doesNotMatch(cell, /^[\s"]*[=+\-@＝]/);
    if (!/[\p{Cc}]/u.test(text)) assert.equal(cells![1]!.replaceAll("'", ""), text);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
