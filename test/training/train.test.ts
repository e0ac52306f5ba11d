import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, type TrainOptions, type TrainReport, train } from "../../src/index.ts";
import { readAdapter } from "../../src/models/adapter.ts";
import { readFolder } from "../../src/training/custom/folder.ts";
import { laytext } from "../cli/support.ts";
import { folder } from "../llm/tiny.ts";
import { pageOf, python, writeBase } from "./support.ts";

const at = (...names: string[]): string => join(folder, ...names);
process.env.LAYTEXT_CACHE_DIR = at("cache");

function writeFolder(name: string, files: Record<string, unknown>): string {
  mkdirSync(at(name), { recursive: true });
  for (const [file, content] of Object.entries(files)) {
    writeFileSync(at(name, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  return at(name);
}

const receipt = (n: number) => ({ pages: [pageOf(`Shop ${"ABCDEF"[n]}`, `Total | ${n}7.50`)] });
const values = (n: number) => ({ total: 10 * n + 7.5, tip: null, "Is it a receipt?": true });
const numbers = [1, 2, 3, 4, 5];
const data = writeFolder("data", {
  ...Object.fromEntries(numbers.map((n) => [`${n}.json`, receipt(n)])),
  ...Object.fromEntries(numbers.map((n) => [`${n}.labels.json`, { ...values(n), ...(n === 2 && { tax: 0.99 }) }])),
  ...{ "broken.pdf": "no document", "broken.json": { total: 1 }, "notes.txt": "" },
});

// The warm-up draws its words from the first 32,000 tokens.
const model = await writeBase(at("base"), "qwen3", { vocab_size: 32_000 });
const options = {
  ...{ out: at("data", "run"), model, adapter: false, python, gpu: false, threads: 1 },
  ...{ epochs: 12, rate: 0.02, replay: 0, warmUp: 0.001 },
} as const satisfies TrainOptions;

test("a new adapter is trained, resumed, scored, calibrated and loaded", async () => {
  const controller = new AbortController();
  const onProgress: TrainOptions["onProgress"] = ({ task }) => task === "Training" && controller.abort();
  await assert.rejects(train(data, { ...options, signal: controller.signal, onProgress }), { name: "AbortError" });
  await assert.rejects(train(data, { ...options, rate: 0.01 }), { code: "INVALID_ARGUMENT", message: /other rate\./ });
  writeFolder("data", { "1.labels.json": { ...values(1), tip: 17.5 } });
  await assert.rejects(train(data, options), { code: "INVALID_ARGUMENT", message: /other data\./ });
  writeFolder("data", { "1.labels.json": values(1) });

  const done: number[] = [];
  const report = await train(data, { ...options, onProgress: (one) => one.task === "Training" && done.push(one.done) });
  assert.ok(done[0]! > 1);
  assert.deepEqual([report.trained, report.heldOut, report.before!.documents], [4, 1, 1]);
  assert.deepEqual(report.untaught, [{ id: "2.json", name: "tax", reason: "not found in the text" }]);
  assert.deepEqual(
    report.skipped.map(({ id }) => id),
    ["notes.txt", "broken.pdf"],
  );
  assert.deepEqual(report.after!.failures, []);
  assert.equal((await readAdapter(report.adapter)).calibration.length, 4);
  assert.equal(statSync(options.out).mode & 0o077, 0);
  assert.equal(statSync(join(options.out, "steps.jsonl")).mode & 0o077, 0);

  const trained = await load({ model, adapter: report.adapter, gpu: false, threads: 1 });
  assert.ok((await trained.ask(receipt(0), "total")).confidence >= 0);
  await trained.dispose();
});

test("the command goes on from an adapter, with a data set and generated pages", async () => {
  const lines = numbers.map((n) =>
    JSON.stringify({ id: n, ...receipt(n), fields: { total: 10 * n + 7.5, tip: null } }),
  );
  writeFileSync(at("set.jsonl"), lines.join("\n"));
  const { stdout, stderr, code } = await laytext(
    [
      ...["train", at("set.jsonl"), "--out", at("second"), "--model", model, "--json", "--no-gpu", "--threads", "1"],
      ...["--adapter", join(options.out, "adapter.gguf"), "--epochs", "2", "--replay", "0.2"],
    ],
    { env: { LAYTEXT_PYTHON: python } },
  );
  assert.equal(code, 0, stderr);
  assert.match(stderr, /4 to train on, 1 held out/);
  const report: TrainReport = JSON.parse(stdout);
  assert.deepEqual([report.before!.overall.count, report.after!.overall.count], [2, 2]);
  const [refit, first] = readFileSync(at("second", "losses.jsonl"), "utf8")
    .split("\n", 2)
    .map((line) => JSON.parse(line));
  assert.ok(refit.box < 0.5 && first.own < 0.5);
});

test("mistakes are refused before any work, and no folder of other files is touched", async () => {
  const out = at("unused");
  const refuses = (files: Record<string, unknown>, message: RegExp) =>
    assert.rejects(train(writeFolder(message.source, files), { ...options, out }), {
      code: "INVALID_DATASET",
      message,
    });
  await refuses({ "a.pdf": "" }, /no document with values/);
  await refuses({ "a.pdf": "", "a.json": "{ secret" }, /is not JSON in UTF-8.$/);
  await refuses({ "a.pdf": "", "a.json": [] }, /one object/);
  await refuses({ "a.pdf": "", "a.png": "", "a.json": {} }, /could belong to/);
  await assert.rejects(train(data, { ...options, out, holdOut: 1 }), { message: /options.holdOut/ });
  await assert.rejects(train(data, { ...options, out: model }), { message: /holds other files/ });
  assert.ok(!readdirSync(folder).includes("unused"));
});

test("values lie beside their document under any of three names", async () => {
  const files = { "a.PDF": "", "a.json": "\ufeff{}", "b.png": "", "b.png.json": {}, "c.json": "", "c.labels.json": {} };
  const { documents, skipped } = await readFolder(writeFolder("names", files));
  assert.deepEqual([documents.map(({ id }) => id), skipped], [["a.PDF", "b.png", "c.json"], []]);
});
