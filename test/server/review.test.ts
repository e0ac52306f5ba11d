import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { load } from "../../src/index.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { resolveBase } from "../../src/models/base.ts";
import { interleavedFormat } from "../../src/prompt/interleaved.ts";
import { openCorpus } from "../../src/training/custom/corpus.ts";
import { exercisesOf } from "../../src/training/custom/lessons.ts";
import { settingsOf } from "../../src/training/custom/options.ts";
import { typed } from "../document/pages.ts";
import { INVOICE } from "../model/support.ts";
import { scratchFolders } from "../models/support.ts";
import { program } from "../programs.ts";
import { serve, TOTAL } from "./support.ts";

const { path: executablePath, needed } = program("chromium", "chromium-browser", "google-chrome");
const folder = scratchFolders();
const model = await load();
after(() => model.dispose());

async function open(context, settings = {}) {
  const [server, browser] = [await serve(model, settings), await chromium.launch({ executablePath })];
  context.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  // Playwright starts to intercept file choosers some time after the first listener, which a key press can beat.
  page.on("filechooser", () => {});
  await page.goto(server.url);
  return { page, errors };
}

const row = (page, label) => page.locator("li", { has: page.getByLabel(label, { exact: true }) });

test("values light up their boxes, a drawn region corrects one, and the result trains", needed, async (context) => {
  const { page, errors } = await open(context);
  await page.getByLabel("Open a file").setInputFiles(INVOICE);
  await page.locator("svg image").waitFor();
  await page.getByRole("button", { name: "Extract" }).click();
  await page.getByLabel("total", { exact: true }).focus();
  const lit = await page.locator("rect.lit").evaluate((rect) => rect.getBBox().y);
  assert.ok(lit > 380 && lit < 395, `the box is at ${lit}`);
  const doubts = await page
    .locator("li:has(input)")
    .evaluateAll((items) => items.map((item) => item.classList.contains("doubtful")));
  assert.deepEqual(doubts, doubts.toSorted().reverse());
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });

  await row(page, "dueDate").getByRole("button").click();
  const { x, y, width } = await page.locator("#sheet").boundingBox();
  const at = (left, top) => [x + (left * width) / 595, y + (top * width) / 595];
  await page.mouse.move(...at(460, 155));
  await page.mouse.down();
  await page.mouse.move(...at(550, 168));
  await page.mouse.up();
  await row(page, "dueDate").getByText("corrected").waitFor();
  assert.equal(await page.getByLabel("dueDate", { exact: true }).inputValue(), "2026-03-12");

  await page.getByLabel("tax", { exact: true }).fill("2.215,00");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Correct tax first.").waitFor();
  await page.getByLabel("tax", { exact: true }).fill("2215");
  await page.getByRole("button", { name: "Add a row" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save" }).click(),
  ]);
  const saved = join(folder(), "corrections.jsonl");
  await download.saveAs(saved);
  const [{ labels, input }] = (await openCorpus(saved, settingsOf({ out: folder() }))).sources;
  assert.deepEqual([labels.fields.dueDate, labels.fields.tax, labels.fields.items.length], ["2026-03-12", 2215, 3]);
  const tokenizer = await openTokenizer((await resolveBase()).path);
  context.after(() => tokenizer.dispose());
  const { exercises, untaught } = await exercisesOf({ ...labels, document: input }, await interleavedFormat(tokenizer));
  assert.deepEqual([exercises.length, untaught, errors], [1, [], []]);
});

test("it works by keyboard alone, behind a key, and shows a document's markup as text", needed, async (context) => {
  const key = "a-key-for-this-test";
  const { page, errors } = await open(context, { key });
  const document = { pages: [typed("<img src=x onerror=alert(1)>\nTotal    9.50\nTotal    4.25")] };
  const choosing = page.waitForEvent("filechooser");
  await page.keyboard.press("Tab");
  await page.locator("#file:focus").waitFor();
  await page.keyboard.press("Space");
  await (await choosing).setFiles({
    name: "<b>.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(document)),
  });
  await page.locator("#typed:focus").waitFor();
  await page.keyboard.type(`${key}\n`);
  await page.locator("#question:focus").waitFor();
  await page.keyboard.type(`${TOTAL}\n`);
  const first = await page.locator("li input:focus").inputValue();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (let step = 0; step < 11; step++) await page.keyboard.press(first === "9.50" ? "ArrowDown" : "ArrowUp");
  await page.keyboard.press("Enter");
  await page.getByText("corrected").waitFor();
  assert.deepEqual([first, await page.locator("li input:focus").inputValue()].sort(), ["4.25", "9.50"]);
  assert.match(await page.locator("svg").textContent(), /<img/);
  assert.deepEqual([await page.locator("img, b").count(), errors], [0, []]);
});
