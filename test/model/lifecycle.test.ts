import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../src/index.ts";
import { DEFAULT_ADAPTER, prepareRuntime } from "../../src/load.ts";
import { Model } from "../../src/model.ts";
import type { Runtime } from "../../src/tasks/runtime.ts";
import { typed } from "../document/pages.ts";
import { scratchFolders } from "../models/support.ts";
import { pairedAccuracy } from "./pairs.ts";

const folder = scratchFolders();
const bill = (total: string) => ({ pages: [typed(`Corner Shop\nTotal    ${total}`)] });
const TOTAL = "What is the total?";

test("concurrent calls, more than fit the context at once, each get their own answer", async () => {
  await using model = await load({ contextSize: 1024 });
  const totals = Array.from({ length: 12 }, (_, index) => `${11 + (index % 9)}.50`);
  const answers = await Promise.all(totals.map((total) => model.ask(bill(total), TOTAL)));
  assert.deepEqual(
    answers.map(({ text }) => text),
    totals,
  );
});

test("an abort fails its own call alone, also when another is reading the same document", async () => {
  await using model = await load();
  const controller = new AbortController();
  const [aborted, kept] = [
    model.ask(bill("7.25"), TOTAL, { signal: controller.signal }),
    model.ask(bill("7.25"), TOTAL),
  ];
  setTimeout(() => controller.abort(), 30);
  await assert.rejects(aborted, { name: "AbortError" });
  assert.equal((await kept).text, "7.25");
});

test("dispose lets a running call finish, and later calls are refused", async () => {
  const model = await load();
  const running = model.ask(bill("3.10"), TOTAL);
  await Promise.all([model.dispose(), model.dispose()]);
  assert.equal((await running).text, "3.10");
  await assert.rejects(model.ask(bill("3.10"), TOTAL), { code: "DISPOSED" });
});

test("when the engine dies, the call in flight fails and the next one works", async () => {
  const start = await prepareRuntime({});
  const first: Runtime = await start();
  await using model = new Model(first, start);
  const doomed = model.ask(bill("8.80"), TOTAL);
  setTimeout(() => process.kill(first.engine.pid, "SIGKILL"), 30);
  await assert.rejects(doomed, { code: "ENGINE_FAILED" });
  assert.equal((await model.ask(bill("8.80"), TOTAL)).text, "8.80");
});

test("a missing, damaged or wrong model or adapter is named as such", async () => {
  const damaged = join(folder(), "damaged.gguf");
  writeFileSync(damaged, readFileSync(DEFAULT_ADAPTER).fill(7, 5e6, 5e6 + 4));
  await assert.rejects(load({ adapter: "nowhere.gguf" }), { code: "ADAPTER_NOT_FOUND" });
  await assert.rejects(load({ adapter: damaged }), { code: "ADAPTER_INVALID" });
  await assert.rejects(load({ model: "nowhere.gguf" }), { code: "MODEL_NOT_FOUND" });
  await assert.rejects(load({ model: DEFAULT_ADAPTER }), { code: "MODEL_INVALID" });
  const other = { model: "HuggingFaceTB/SmolLM2-135M-Instruct", adapter: DEFAULT_ADAPTER };
  await assert.rejects(load(other), { code: "ADAPTER_MISMATCH" });
});

test("the projector is learned: in random order the boxes pair keys with values, and blanked they do not", async () => {
  const runtime = await (await prepareRuntime({}))();
  const accuracy = (blanked: boolean) => pairedAccuracy(runtime, { pages: 8, pairing: "beside", blanked });
  const [given, blanked] = [await accuracy(false), await accuracy(true)];
  await runtime.engine.dispose();
  assert.ok(given >= 0.85 && blanked <= 0.3, `${given} with boxes, ${blanked} without`);
});

test("answers stream, and a call past the queue's size is refused until there is room", async () => {
  await using model = await load({ queueSize: 1 });
  const streamed = [];
  const running = model.ask(bill("4.40"), [TOTAL, "Which shop?"], {
    onAnswer: (index, one) => (streamed[index] = one),
  });
  await assert.rejects(model.ask(bill("5.50"), TOTAL), { code: "OVERLOADED" });
  assert.deepEqual(await running, streamed);
  assert.equal((await model.ask(bill("5.50"), TOTAL)).text, "5.50");
});
