import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { it } from "node:test";
import { promisify } from "node:util";
import { WorkerFile } from "../../src/ocr/worker/file.ts";
import { readImage } from "../../src/readers/image.ts";
import { readPdf } from "../../src/readers/pdf/index.ts";
import { makePdf, options, pictureOf, type Sheet, textsOf } from "./fixtures.ts";

const NAMES = ["one", "two", "three", "four"];
const pdf = await makePdf([99, 99], ...NAMES.map((name) => (sheet: Sheet) => sheet.write(name, 9, 20)));

it("lets a short file overtake a long one", async () => {
  const finished: string[] = [];
  await Promise.all([
    readPdf(pdf, options()).then(() => finished.push("long")),
    readPdf(pdf, options({ pages: [1] })).then(() => finished.push("short")),
  ]);
  assert.deepEqual(finished, ["short", "long"]);
});

it("stops a running job on abort, and another file goes on in a new process", async () => {
  const controller = new AbortController();
  const file = new WorkerFile("pdf", pdf, options({ signal: controller.signal }));
  const other = readPdf(pdf, options());
  await file.open();
  const aborted = file.onPage(1, (worker, id) => {
    const running = worker.run("render", id, 1);
    controller.abort(new RangeError("enough"));
    return running;
  });
  await assert.rejects(aborted, RangeError);
  assert.deepEqual((await other).pages.flatMap(textsOf), NAMES);
  await assert.rejects(readImage(await pictureOf("late"), options({ signal: controller.signal })), RangeError);
});

it("names the page on which the process dies", async () => {
  const file = new WorkerFile("pdf", pdf, options());
  const dying = file.onPage(3, (worker, id) => {
    const running = worker.run("render", id, 3);
    worker.stop(new Error("the reading process ended with SIGSEGV"));
    return running;
  });
  await assert.rejects(dying, { code: "PAGE_UNREADABLE", message: /^Page 3 .*SIGSEGV/ });
});

it("reports each page", async () => {
  const done: number[] = [];
  await readPdf(pdf, options({ onProgress: (progress) => done.push(progress.done / progress.total) }));
  assert.deepEqual(done, [0.25, 0.5, 0.75, 1]);
});

it("keeps a program alive while it reads and no longer", async () => {
  const script = `
    const { renderPage } = await import(${JSON.stringify(import.meta.resolve("../../src/readers/render.ts"))});
    console.log((await renderPage(Buffer.from(process.argv[1], "base64"), 1)).width);`;
  const flags = ["--input-type=module", "--eval", script, pdf.toString("base64")];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { timeout: 30_000 });
  assert.equal(stdout, "99\n");
});
