import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import * as fc from "fast-check";
import type { Document, Page } from "../../src/document/types.ts";
import { emptyShape, schemaOf, widen } from "../../src/eval/shape.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { convertModel } from "../../src/models/convert.ts";
import { interleavedFormat } from "../../src/prompt/interleaved.ts";
import type { Query } from "../../src/prompt/query.ts";
import { extract, planSchema } from "../../src/tasks/extract.ts";
import type { Entry } from "../../src/training/custom/corpus.ts";
import { exercisesOf } from "../../src/training/custom/lessons.ts";
import { linksOf } from "../../src/training/custom/links.ts";
import { addPage, Example } from "../../src/training/example.ts";
import { Random } from "../../src/training/random.ts";
import type { Lesson } from "../../src/training/sample.ts";
import { folder } from "../llm/tiny.ts";
import { pageOf, writeBase } from "./support.ts";

await convertModel(await writeBase(join(folder, "base"), "llama"), join(folder, "base.gguf"));
const tokenizer = await openTokenizer(join(folder, "base.gguf"));
after(() => tokenizer.dispose());
const format = await interleavedFormat(tokenizer);

/** Also checks that every lesson can be written into an example. */
async function teach(pages: readonly Page[], labels: Partial<Entry>) {
  const shape = emptyShape();
  widen(shape, labels.fields ?? {});
  const document: Document = { pages };
  const entry = {
    id: "a",
    file: "",
    questions: [],
    links: [],
    classes: [],
    schema: schemaOf(shape),
    ...labels,
    document,
  };
  const { exercises, untaught } = await exercisesOf(entry, format);
  for (const { phrases, lessons } of exercises) {
    const options = { random: new Random(1), boxShare: 0, maxTokens: Infinity };
    assert.equal(await addPage(new Example({}), format, phrases, lessons, options), 0);
  }
  const lessons = exercises.flatMap((exercise) => exercise.lessons);
  return { exercises, lessons, untaught: untaught.map(({ name, reason }) => `${name}: ${reason}`) };
}

function textOf(reply: Lesson["reply"]): unknown {
  if (!reply) return null;
  if ("text" in reply) return reply.text;
  return "formed" in reply ? reply.formed : reply.map((row) => row.map(textOf));
}

const replies = (lessons: readonly Lesson[]) =>
  Object.fromEntries(lessons.map(({ question, reply }) => [question, textOf(reply)]));

test("values are taught as they are printed, and those that are not printed are reported", async () => {
  const page = pageOf(
    "MÜLLER & Söhne, GmbH | Rechnung Nr.A-17",
    "Lange Gasse 4 | Datum: 1. März 2024",
    "80331 München | Lieferung 03/07/2024",
    "Pakete 5 | Porto 5,00",
    "Rabatt -12,00 | Summe 1.234,50 €",
  );
  const fields = {
    ...{ seller: "Muller & Sohne GmbH", number: "A-17", address: "Lange Gasse 4 80331 München", date: "2024-03-01" },
    ...{ pakete: 5, porto: 5, discount: -12, total: 1234.5, tip: null, paid: false, tax: 7, city: "Münch" },
  };
  const questions = [
    { question: "Sum?", answers: ["nothing", "1234.5"] },
    { question: "Signed?", answers: ["No"] },
    { question: "Fax?", answers: [] },
  ];
  const { lessons, untaught } = await teach([page], { fields, questions });
  const { pakete: _, ...rest } = replies(lessons);
  assert.deepEqual(rest, {
    ...{ seller: "MÜLLER & Söhne, GmbH", number: "A-17", address: fields.address, date: "1. März 2024" },
    ...{ porto: "5,00", discount: "-12,00", total: "1.234,50", tip: null, paid: "no" },
    ...{ "Sum?": "1.234,50", "Signed?": "no", "Fax?": null },
  });
  assert.deepEqual(untaught, ["tax: not found in the text", "city: not found in the text"]);
});

test("any amount is found in any usual notation", async () => {
  const locale = fc.constantFrom("en-US", "de-DE", "de-CH", "fr-FR", "en-IN");
  const property = fc.asyncProperty(fc.integer({ min: -1e9, max: 1e9 }), locale, async (cents, tag) => {
    const printed = (cents / 100).toLocaleString(tag, { minimumFractionDigits: 2 }).replace(/\s/g, " ");
    const { lessons } = await teach([pageOf(`Total | ${printed}`)], { fields: { total: cents / 100 } });
    assert.deepEqual(replies(lessons), { total: printed });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

const TABLE = pageOf("Tea | 1 | 3.00 | 3.00", "Cake | 2 | 1.50 | 3.00", "Tea | 1 | 3.00 | 3.00", "Total | | | 9.00");
const TEA = { name: "Tea", amount: 3, price: 3, count: 1 };
const CAKE = { name: "Cake", amount: 3, price: 1.5, count: 2 };

test("each cell gets its own row and column, and rows the order of the page", async () => {
  const [lesson] = (await teach([TABLE], { fields: { items: [CAKE, TEA, TEA] } })).lessons;
  assert.ok(lesson?.kind === "rows");
  const places = lesson.reply.map((row) =>
    row.map((cell) => `${cell!.boxes![0]![1] / 20}:${cell!.boxes![0]![0] / 250}`),
  );
  assert.deepEqual(
    places,
    [0, 1, 2].map((row) => [0, 3, 2, 1].map((column) => `${row}:${column}`)),
  );
});

test("a column with a cell that is not printed is left out", async () => {
  const { lessons, untaught } = await teach([TABLE], { fields: { items: [TEA, { ...CAKE, price: 7.25 }, TEA] } });
  assert.deepEqual(untaught, ["items.1.price: not found in the text"]);
  assert.deepEqual(lessons[0]!.kind === "rows" && lessons[0]!.columns, ["name", "amount", "count"]);
});

test("the lessons are the queries that extraction puts", async () => {
  const properties = {
    total: { type: "number", description: "With tax" },
    tags: { type: "array", items: { enum: ["food", "fuel"] } },
    items: { type: "array", items: { properties: { name: { type: "string" }, hot: { type: "boolean" } } } },
    payment: { enum: ["cash", "card"] },
  };
  const items = [
    { name: "tea", hot: true },
    { name: "cake", hot: false },
  ];
  const fields = { total: 9, tags: ["food"], items, payment: "cheque", extra: 1 };
  const { lessons, untaught } = await teach([TABLE], { fields, schema: { properties } });
  assert.deepEqual(untaught, ["extra: not in the schema's shape", "payment: not one of the options"]);
  const asked: Query[] = [];
  const answer = (text: unknown) => ({ text: text as string | null, confidence: 1, evidence: [] });
  const { data } = await extract(planSchema({ properties }), { pages: [TABLE] }, async (queries) =>
    queries.map((query) => {
      const reply = replies(lessons)[query.question];
      if (reply !== undefined) asked.push(query);
      if (query.kind !== "rows") return { kind: "value", answer: answer(reply ?? null) };
      return { kind: "rows", rows: (reply as string[][]).map((row) => row.map(answer)), confidence: 1 };
    }),
  );
  assert.deepEqual(
    asked,
    lessons.map(({ reply: _, ...query }) => query),
  );
  assert.deepEqual(data, {
    total: 9,
    tags: ["food"],
    items: [
      { name: "Tea", hot: true },
      { name: "Cake", hot: false },
    ],
  });
});

test("a long document is taught window by window", async () => {
  const filler = (page: number) => Array.from({ length: 40 }, (_, row) => `entry ${page}0000${row} | 1234567.00`);
  const pages = [1, 2, 3, 4, 5].map((page) => pageOf(...(page === 4 ? ["Balance | 77.10"] : []), ...filler(page)));
  const { exercises } = await teach(pages, { fields: { balance: 77.1 } });
  const taught = exercises.map(({ phrases, lessons }) => [phrases.at(-1)!.page, textOf(lessons[0]!.reply)]);
  assert.deepEqual(taught, [
    [1, null],
    [4, "77.10"],
    [5, null],
  ]);
});

test("a linked key is a question, unless it has several values", async () => {
  const page = pageOf("To: | Ann | From: | Ann", "Copy | Bo | Cy");
  const roles = ["question", "answer", "question", "answer", "question", "answer", "answer"];
  const segments = page.segments.map((segment, id) => ({ ...segment, id, label: roles[id] }));
  const pairs: [number, number][] = [
    [3, 2],
    [4, 5],
    [4, 6],
  ];
  const links = linksOf({ id: "a", pages: [{ ...page, segments }], links: pairs }, new Random(1), "Who is {}");
  const { lessons, untaught } = await teach([page], { links });
  const reply = { text: "Ann", boxes: [segments[3]!.box], label: segments[2]!.box };
  assert.deepEqual(lessons, [{ kind: "value", question: "Who is From:", reply }]);
  assert.deepEqual(untaught, ["links.1: ambiguous", "links.2: ambiguous"]);
});
