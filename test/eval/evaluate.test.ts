import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PDFDocument } from "@cantoo/pdf-lib";
import type { Document } from "../../src/document/types.ts";
import { LaytextError } from "../../src/errors.ts";
import { type Evaluable, type EvaluateOptions, evaluate } from "../../src/eval/index.ts";
import type { Answer } from "../../src/tasks/answer.ts";
import { folder, jsonLines, pageOf, save } from "./files.ts";

/** Answers `key` from a line `key: value`, so that every score can be worked out by hand. */
class KeyReader implements Evaluable {
  readonly schemas: object[] = [];

  async ask({ pages }: Document, questions: readonly string[]): Promise<Answer[]> {
    const lines = pages.flatMap(({ segments }) => segments.map(({ text }) => text));
    if (lines.includes("huge")) throw new LaytextError("CONTEXT_OVERFLOW", "Too long.");
    if (lines.includes("crash")) throw new LaytextError("ENGINE_FAILED", "Stopped.");
    return questions.map((key) => {
      const text = lines.find((line) => line.startsWith(`${key}: `))?.slice(key.length + 2) ?? null;
      return { text, confidence: text ? 0.9 : 0.5, evidence: [] };
    });
  }

  async extract(document: Document, schema: { properties: object }) {
    this.schemas.push(schema);
    const keys = Object.keys(schema.properties);
    const answers = await this.ask(document, keys);
    const by = <T>(pick: (answer: Answer) => T) => Object.fromEntries(keys.map((key, i) => [key, pick(answers[i]!)]));
    return { data: by(({ text }) => text), fields: by((answer) => answer) };
  }

  async classify(_: Document, labels: readonly string[]) {
    return { label: labels[0]!, confidence: 0.6 };
  }
}

const run = (documents: object[], options?: EvaluateOptions, model = new KeyReader()) =>
  evaluate(model, save("set.jsonl", jsonLines(documents)), options);

const receipts = [
  { id: "a", layout: "till", pages: [pageOf("shop: Acme", "total: 9.00")], fields: { shop: "Acme", total: 9 } },
  {
    id: "b",
    layout: "list-1",
    pages: [pageOf("shop: Bolt")],
    fields: { shop: "Bolts", total: 4 },
    notInText: { total: 4 },
  },
];

test("scores questions, and leaves their notes alone", async () => {
  const questions = [
    { question: "name", answers: ["Anna"] },
    { question: "city", answers: ["Bonn"] },
    { question: "age", answers: ["40"] },
    { question: "fax", answers: [] },
  ];
  const report = await run([
    { id: 1, pages: [pageOf("name: Anne", "city: BONN")], questions, fields: { types: ["x"] } },
  ]);
  assert.deepEqual(report.byKind, { questions: report.overall });
  assert.deepEqual(report.overall, {
    ...{ count: 4, anls: 2.75 / 4, exact: 2 / 4, precision: 1 / 2, recall: 1 / 3, f1: 2 / 5 },
    ...{ nullRate: 2 / 4, falseNullRate: 1 / 3, trueNullRate: 1, confidentShare: 2 / 4, confidentAccuracy: 1 / 2 },
  });
});

test("scores fields by field and layout, and writes each answer", async () => {
  const records = join(folder, "records.jsonl");
  const { byField, byLayout } = await run(receipts, { records });
  assert.deepEqual([byField.shop?.anls, byField.total?.count, byLayout.till?.exact], [0.9, 1, 1]);
  const lines = readFileSync(records, "utf8").trim().split("\n");
  assert.equal(lines.length, 3);
  assert.deepEqual(JSON.parse(lines[2]!), {
    ...{ id: "b", layout: "list-1", kind: "fields", name: "shop", expected: ["Bolts"], value: "Bolt", score: 0.8 },
    ...{ text: "Bolt", confidence: 0.9, evidence: [] },
  });
  assert.equal((await run(receipts, { scoreNotInText: true })).byField.total?.exact, 0.5);
});

test("prefers the given schema, then the document's, then one inferred from the whole set", async () => {
  const [model, own, given] = [new KeyReader(), { properties: { own: {} } }, { properties: { given: {} } }];
  const documents = [
    { id: "a", pages: [pageOf("x")], fields: { day: "2020-01-02", items: { amount: 1 } } },
    { id: "b", pages: [pageOf("x")], fields: { paid: true, items: [{ name: "tea" }] }, schema: own },
  ];
  await run(documents, {}, model);
  await run(documents, { schema: given }, model);
  const row = { type: "object", properties: { amount: { type: "number" }, name: { type: "string" } } };
  const properties = { day: { type: "string", format: "date" }, items: { type: "array", items: row } };
  assert.deepEqual(model.schemas, [{ type: "object", properties }, own, given, given]);
});

test("asks for fields in the given wordings, and scores no others", async () => {
  const { byField } = await run([{ ...receipts[0], fields: { seller: "Acme", total: 1 } }], {
    wordings: { seller: "shop" },
  });
  assert.deepEqual(
    Object.entries(byField).map(([name, { exact }]) => [name, exact]),
    [["seller", 1]],
  );
});

test("offers every class of the set, also to a sample", async () => {
  const documents = ["memo", "bill"].map((name) => ({ id: name, pages: [pageOf("x")], class: name }));
  assert.equal((await run(documents)).byKind.classes?.exact, 0.5);
  assert.equal((await run(documents, { limit: 1 })).overall.exact, 0);
});

test("chooses documents by layout, limit and seed, and reports progress", async () => {
  const many = Array.from({ length: 20 }, (_, i) => ({ ...receipts[0], id: i, layout: `n${i}` }));
  const chosen = async (options: EvaluateOptions) => Object.keys((await run(many, options)).byLayout);
  const done: string[] = [];
  assert.deepEqual(await chosen({ limit: 2, onProgress: (at) => done.push(`${at.done}/${at.total}`) }), ["n0", "n1"]);
  assert.deepEqual(done, ["1/2", "2/2"]);
  assert.deepEqual(await chosen({ layout: /9$/g }), ["n9", "n19"]);
  assert.deepEqual(await chosen({ limit: 3, seed: 1 }), await chosen({ limit: 3, seed: 1 }));
  assert.notDeepEqual(await chosen({ limit: 3, seed: 1 }), await chosen({ limit: 3, seed: 2 }));
});

test("reads the original file from beside the data set", async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText("shop: Paper", { x: 50, y: 700, size: 12 });
  save("a.pdf", await pdf.save());
  const documents = [{ ...receipts[0], file: "a.pdf", fields: { shop: "Paper" } }, receipts[1]!];
  const report = await run(documents, { source: "file" });
  assert.deepEqual([report.documents, report.overall.exact], [1, 1]);
});

test("a document that fails counts as wrong; a model that fails ends the run", async () => {
  const failing = (line: string) => [
    { id: "f", pages: [pageOf(line)], fields: { shop: "x", tip: null } },
    receipts[0]!,
  ];
  const { failures, overall } = await run(failing("huge"));
  assert.deepEqual(failures, [{ id: "f", code: "CONTEXT_OVERFLOW", message: "Too long." }]);
  assert.deepEqual([overall.count, overall.exact], [4, 0.5]);
  await assert.rejects(run(failing("crash")), { code: "ENGINE_FAILED" });
});

test("stops between documents when aborted", async () => {
  const [controller, model] = [new AbortController(), new KeyReader()];
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(run(receipts, options, model), { name: "AbortError" });
  assert.equal(model.schemas.length, 1);
});

test("refuses bad options and empty selections before asking anything", async () => {
  const model = new KeyReader();
  const invalid = [{ limit: 0 }, { layout: "(" }, { fields: ["typo"] }, { schema: {}, wordings: { shop: "x" } }];
  for (const options of [...invalid, { records: join(folder, "set.jsonl") }, { records: folder }]) {
    await assert.rejects(run(receipts, options, model), { code: "INVALID_ARGUMENT" });
  }
  await assert.rejects(run(receipts, { source: "images" }, model), { code: "INVALID_DATASET", message: /"image"/ });
  assert.deepEqual(model.schemas, []);
});
