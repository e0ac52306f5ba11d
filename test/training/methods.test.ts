import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chooseMethods, METHODS, type Method, PRETRAINING_METHODS } from "../../adapters/recipe/methods.ts";
import { stagesOf } from "../../adapters/recipe/stages.ts";
import { centreX, centreY, enclose } from "../../src/document/geometry.ts";
import { runsOf } from "../../src/document/layout.ts";
import type { Box, Page } from "../../src/document/types.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { convertModel } from "../../src/models/convert.ts";
import { interleavedFormat, parseBox } from "../../src/prompt/interleaved.ts";
import { bytesOf } from "../../src/prompt/spans.ts";
import type { Example } from "../../src/training/example.ts";
import { pack, type Stage } from "../../src/training/pack.ts";
import type { Lesson } from "../../src/training/sample.ts";
import { pairs, places } from "../../src/training/stages.ts";
import { runTrainer, type StepReport } from "../../src/training/trainer.ts";
import { folder } from "../llm/tiny.ts";
import { pageOf, python, WORDS, writeBase } from "./support.ts";

const at = (name: string): string => join(folder, name);
const checkpoint = await writeBase(at("base"), "llama");
await convertModel(checkpoint, at("base.gguf"), { type: "f32" });
const tokenizer = await openTokenizer(at("base.gguf"));
const format = await interleavedFormat(tokenizer);
after(() => tokenizer.dispose());

const GRID = [
  ["Fruit", "Origin", "Price"],
  ["red apple", "Spain", "1.20"],
  ["ripe pear", "Chile", "2.35"],
  ["sour plum", "Japan", "4.80"],
];
/** Its lines lie close enough together to form blocks. */
const PAGE: Page = {
  ...pageOf(),
  height: 100,
  segments: pageOf(...GRID.map((row) => row.join("|"))).segments.map(({ text, box: [left, top, right] }) => ({
    text,
    box: [left, top, right, top + 16],
  })),
};
const TEXTS = GRID.flat();
/** The page's text is 530 wide, and the frame is at least 20 lines high. */
const boxOf = (text: string): Box => {
  const [left, top, right, bottom] = PAGE.segments.find((segment) => segment.text === text)!.box;
  return [left / 530, top / 320, right / 530, bottom / 320];
};
const KINDS = ["title", "table", "table", "footer"];

for (const file of ["docbank/sample", "wtq/train"]) {
  const segments = PAGE.segments.map((each) => ({ ...each, group: each.box[1], label: KINDS[each.box[1] / 20] }));
  mkdirSync(join(at(file), ".."));
  writeFileSync(at(`${file}.jsonl.gz`), gzipSync(JSON.stringify({ id: "a", pages: [{ ...PAGE, segments }] })));
}

const [label, value] = [PAGE.segments[3]!.box, PAGE.segments[5]!.box];
const lessons: Lesson[] = [{ kind: "value", question: "cost", reply: { text: "1.20", boxes: [value], label } }];
const weights = { own: 0.1, asked: 0.3, pointer: 0.3 };
const MAIN: Stage = {
  steps: 1,
  tokensPerStep: 1,
  rate: () => 1e-3,
  sources: [{ share: 1, draw: () => ({ page: PAGE, lessons }), shuffled: 0, boxShare: 1, weights }],
};

const plan = (methods: readonly Method[], steps = 10, goesOn = false) =>
  stagesOf(WORDS, MAIN, folder, { methods, steps, goesOn });

async function packed(stages: readonly Stage[]): Promise<Example[]> {
  await pack({ seed: 1, sharedRank: 4, partialRank: 4, stages }, format, at("steps"));
  const [, ...steps] = readFileSync(at("steps"), "utf8").trim().split("\n");
  return steps.flatMap((line) => JSON.parse(line).sequences);
}

const pretrained = async (method: Method) => packed([{ ...(await plan([method]))[0]!, steps: 6 }]);
const tuned = async (methods: readonly Method[], steps = 1) => packed((await plan(methods, steps)).slice(-1));
const spelled = (tokens: readonly number[]) => tokens.map((id) => (id < 0 ? "▮" : bytesOf(tokenizer, id))).join("");

/** Every page as the model sees it, with the text of each branch and of its targets. */
function pagesIn(examples: readonly Example[]) {
  return examples.flatMap(({ tokens, boxes, trunks, branches, targets }) => {
    const unread = [...boxes];
    return runsOf([...tokens.keys()], (row) => trunks[row]).map((rows) => {
      const [page, ...asked] = runsOf(rows, (row) => branches[row]).map((own) => ({
        text: spelled(own.map((row) => tokens[row]!)),
        target: spelled(targets.filter(([row]) => own.includes(row)).map(([, token]) => token)),
      }));
      const texts = page!.text.split("\n")[0]!.split("▮ ").slice(1);
      return { texts, boxes: unread.splice(0, texts.length), asked };
    });
  });
}

const writtenBox = (text: string): Box => parseBox(/( \d{3}){4}/.exec(text)![0])!;
const isNear = (a: Box, b: Box): boolean => a.every((share, side) => Math.abs(share - b[side]!) < 1e-3);
const printedAt = (box: Box): string => TEXTS.find((text) => isNear(boxOf(text), box))!;
const quoted = (text: string): string[] => Array.from(text.matchAll(/"(.*?)"/g), ([, inner]) => inner!);

/** Every branch of a method's examples, beside its page. */
async function branchesOf(method: Method) {
  const all = pagesIn(await pretrained(method)).flatMap((page) => page.asked.map((branch) => ({ ...page, ...branch })));
  assert.ok(all.length >= 6);
  return all;
}

test("the default packs the stages as they are, and a method takes its steps from the tasks", async () => {
  const short = (stages: Stage[]) => packed(stages.map((stage) => ({ ...stage, steps: 1 })));
  assert.deepEqual(await short(await plan(chooseMethods())), await short([places(WORDS), pairs(WORDS), MAIN]));
  const lengths = async (stages: Promise<Stage[]>) => (await stages).map(({ steps }) => steps);
  assert.deepEqual(await lengths(plan(chooseMethods(["infilling"]))), [700, 160, 2, 8]);
  assert.deepEqual(await lengths(plan(chooseMethods(), 10, true)), [1, 10]);
  assert.deepEqual(await lengths(plan(chooseMethods([], ["box-loss"]))), [10]);
  assert.throws(() => chooseMethods(["magic"]), { code: "INVALID_ARGUMENT", message: /next-token/ });
  assert.throws(() => chooseMethods(["infilling"], ["infilling"]), { code: "INVALID_ARGUMENT" });
});

test("each default method can be switched off alone", async () => {
  const traces = async (...removed: string[]) => {
    const [example] = await tuned(chooseMethods([], removed));
    const { pointers, places, targets, weights } = example!;
    const isTarget = (row?: number) => targets.some(([target]) => target === row);
    assert.ok(pointers.some(([row]) => isTarget(row)));
    return {
      "box-loss": weights.own !== 0 || weights.asked !== 0,
      coordinates: /Box:( \d{3}){4}/.test(spelled(example!.tokens)),
      "layout-cot": pointers.some(([row]) => !isTarget(row)) || places.some(([, whose]) => whose === 1),
    };
  };
  const all = { "box-loss": true, coordinates: true, "layout-cot": true };
  assert.deepEqual(await traces(), all);
  for (const method of Object.keys(all)) assert.deepEqual(await traces(method), { ...all, [method]: false });
});

test("shuffled-ocr shuffles a fifth of the pages, and each phrase keeps its box", async () => {
  const pages = pagesIn(await tuned(["shuffled-ocr"], 100));
  const share = pages.filter(({ texts }) => `${texts}` !== `${TEXTS}`).length / pages.length;
  assert.ok(share > 0.13 && share < 0.27, `${share}`);
  for (const { texts, boxes } of pages) assert.deepEqual(boxes.map(printedAt), texts);
});

test("next-token has text predict text, with no target on or for a box", async () => {
  for (const { tokens, targets, branches, trunks } of await pretrained("next-token")) {
    assert.deepEqual(branches, trunks);
    assert.ok(targets.length > 40);
    for (const [row, token] of targets) assert.ok(tokens[row]! >= 0 && token >= 0 && token === tokens[row + 1]);
  }
});

test("reconstruction gives every phrase and its box in reading order, however it was fed", async () => {
  const all = await branchesOf("reconstruction");
  assert.ok(all.some(({ texts }) => `${texts}` !== `${TEXTS}`));
  for (const { target } of all) {
    const rows = Array.from(target.matchAll(/- (.*)\n(.*)\n/g), ([, text, box]) => [text, printedAt(parseBox(box!)!)]);
    assert.deepEqual(
      rows,
      TEXTS.map((text) => [text, text]),
    );
  }
});

test("region-kind names the label of the region in the question's box", async () => {
  for (const { text, target } of await branchesOf("region-kind")) {
    const row = GRID.findIndex((cells) => cells.includes(printedAt(writtenBox(text))));
    assert.equal(target, ` ${KINDS[row]}\n`);
  }
});

test("table-cells counts rows and columns from 1", async () => {
  const listed = (cells: string[]) => `${cells.map((cell) => `- ${cell}\n`).join("")}\n`;
  const replies = new Map([
    ["How many rows", "= 4\n"],
    ["How many columns", "= 3\n"],
    ...GRID.flatMap((cells, row) => [
      [`cells of row ${row + 1}`, listed(cells)] as const,
      ...cells.map((cell, column) => [`What is in row ${row + 1}, column ${column + 1}`, ` ${cell}\n`] as const),
    ]),
    ...[0, 1, 2].map((nth) => [`cells of column ${nth + 1}`, listed(GRID.map((cells) => cells[nth]!))] as const),
  ]);
  for (const { text, target } of await branchesOf("table-cells")) {
    assert.equal(target, [...replies].find(([question]) => text.startsWith(` ${question}`))![1]);
  }
});

test("masked-text takes the word off the page, and makes it the target", async () => {
  for (const { texts, text, target } of await branchesOf("masked-text")) {
    const [word, phrase] = [target.slice(2, -1), printedAt(writtenBox(text))];
    assert.ok(!texts.join(" ").includes(word));
    assert.equal(texts[TEXTS.indexOf(phrase)]!.replace("[M]", word), phrase);
  }
});

test("masked-boxes feeds a box of zeros, and makes the true box the target", async () => {
  for (const { texts, boxes, text, target } of await branchesOf("masked-boxes")) {
    const [phrase] = quoted(text);
    assert.deepEqual(boxes[texts.indexOf(phrase!)], [0, 0, 0, 0]);
    assert.equal(printedAt(writtenBox(target)), phrase);
  }
});

test("relative-position agrees with the geometry", async () => {
  const all = await branchesOf("relative-position");
  assert.equal(new Set(all.map(({ target }) => target)).size, 4);
  for (const { text, target } of all) {
    const [a, b] = quoted(text).map(boxOf);
    const [across, down] = [centreX(a!) - centreX(b!), centreY(a!) - centreY(b!)];
    assert.equal(target.trim(), down === 0 ? (across < 0 ? "left" : "right") : down < 0 ? "above" : "below");
  }
});

test("infilling leaves one mask with the box of a whole block, whose text is the target", async () => {
  const all = await branchesOf("infilling");
  assert.ok(all.some(({ texts }) => texts.length < TEXTS.length));
  for (const { texts, boxes, text, target } of all) {
    const missing = TEXTS.filter((phrase) => !texts.includes(phrase));
    assert.equal(target, `= ${missing.join(" ")}\n`);
    assert.ok(isNear(boxes[texts.indexOf("[M]")]!, enclose(missing.map(boxOf))));
    assert.ok(isNear(writtenBox(text), enclose(missing.map(boxOf))));
  }
});

test("the trainer takes a step on each method's examples, and on those of none", async () => {
  const [, , early, late] = await plan(METHODS, 2);
  const stages = [...early!.sources.map((source) => ({ ...early!, sources: [source] })), late!, ...(await plan([], 1))];
  await packed(stages);
  const reports: StepReport[] = [];
  const options = { steps: at("steps"), checkpoint, out: at("run"), python, threads: 1, gpu: false };
  await runTrainer({ ...options, onStep: (report) => reports.push(report) });
  assert.equal(reports.length, PRETRAINING_METHODS.length + 2);
  // A warm-up would report no answer loss.
  for (const { answer } of reports) assert.ok(answer! > 0 && answer! < 10);
});
