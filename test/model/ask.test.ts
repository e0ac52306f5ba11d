import assert from "node:assert/strict";
import { after, test } from "node:test";
import { z } from "zod";
import { containsCentre } from "../../src/document/geometry.ts";
import { load, readDocument } from "../../src/index.ts";
import { renderPage } from "../../src/readers/render.ts";
import { boxOf, typed } from "../document/pages.ts";
import { assertTraced, INVOICE } from "./support.ts";

const model = await load();
const invoice = await readDocument(INVOICE);
after(() => model.dispose());

const RECEIPT = typed(`MAPLE CORNER CAFE
Date: 14/06/2025
Soup of the day        6.50
Lemonade               2.50
Subtotal               9.00
Total                  9.00
Cash                   9.00
Change                 0.00`);
const receipt = { pages: [RECEIPT] };

test("questions about a PDF are answered in one pass, each with its box", async () => {
  const answers = await model.ask(invoice, ["What is the total?", "What is the due date?", "Who is the customer?"]);
  assert.deepEqual(
    answers.map(({ text }) => text),
    ["2,658.00", "11 April 2026", "Harbourside Books"],
  );
  for (const answer of answers) {
    assertTraced(answer, invoice);
    assert.ok(answer.confidence > 0.5 && answer.confidence <= 1);
  }
});

test("a picture of the page gives the same answer through OCR", async () => {
  const { png } = await renderPage(INVOICE, 1, {});
  assert.equal((await model.ask(png, "What is the invoice number?")).text, "AF-20417");
});

test("what the document does not say is null", async () => {
  const { text, evidence } = await model.ask(invoice, "What is the fax number?");
  assert.deepEqual([text, evidence], [null, []]);
  assert.equal((await model.ask({ pages: [typed(" ")] }, "What is the total?")).text, null);
});

test("of a value that is printed three times, the occurrence that answers the question is cited", async () => {
  const answers = await model.ask(receipt, ["What is the subtotal?", "What is the total?", "How much cash was given?"]);
  assert.deepEqual(
    answers.map(({ evidence }) => evidence),
    [0, 1, 2].map((nth) => [{ page: 1, box: boxOf(RECEIPT, "9.00", nth), text: "9.00" }]),
  );
});

test("a value after accents, CJK and emoji gets exactly its own box", async () => {
  const page = typed(
    "Café Señor Müller 東京支店 🍣🍵 Invoice no: K-7731\nCrème brûlée 寿司 🍮      4.50\nTotal à régler 合計 💶    4.50",
  );
  const { text, evidence } = await model.ask({ pages: [page] }, "What is the invoice number?");
  assert.deepEqual([text, evidence], ["K-7731", [{ page: 1, box: boxOf(page, "K-7731"), text: "K-7731" }]]);
});

test("part of a word gets a narrower box, and a wrapped value one for each line", async () => {
  const page = typed("Ship to:\nNora Quist\n48 Fenwick Road\nLeeds LS6 2AB\n\nTotal:31.40");
  const [total, address] = await model.ask({ pages: [page] }, ["What is the total?", "What is the shipping address?"]);
  const [left, , right] = total!.evidence[0]!.box;
  assert.equal(total!.text, "31.40");
  assert.ok(left > 50 && left < 70 && right === 110);
  assert.deepEqual(
    address!.evidence.map(({ text }) => text),
    ["48 Fenwick Road", "Leeds LS6 2AB"],
  );
});

test("a yes or no is marked as derived, and cites the words that it rests on", async () => {
  const form = { pages: [typed("Order form\nName: Ivo Brandt\nUrgent:   Yes [X]   No [ ]\nCity: Ghent")] };
  const answer = (await model.extract(form, z.object({ urgent: z.boolean() }))).fields.urgent!;
  assert.deepEqual([answer.text, answer.derived], ["yes", true]);
  assertTraced(answer, form);
  assert.equal(answer.evidence[0]!.box[1], boxOf(form.pages[0]!, "Urgent:")[1]);
});

test("a follow-up leans on the turn before", async () => {
  const history = [{ question: "What drink was ordered?", answer: "Lemonade" }];
  assert.equal((await model.ask(receipt, "And its price?", { history })).text, "2.50");
});

test("explain gives the type, and a region with the label and the value", async () => {
  const { explanation } = await model.ask(invoice, "What is the invoice date?", { explain: true });
  assert.deepEqual(
    [explanation?.type, explanation?.region?.text, explanation?.answer],
    ["key-value", "Invoice date 12 March 2026", "12 March 2026"],
  );
});

test("a corrected region makes the answer come from there", async () => {
  const page = typed("Sender            Recipient\nName: Ada Roth    Name: Ben Okoro");
  const askIn = async (box: [number, number, number, number]) =>
    (await model.ask({ pages: [page] }, "What is the name?", { region: box })).text;
  assert.deepEqual([await askIn([0, 0, 160, 60]), await askIn([170, 0, 340, 60])], ["Ada Roth", "Ben Okoro"]);
  await assert.rejects(model.ask(receipt, "Total?", { region: { page: 2, box: [0, 0, 9, 9] } }), {
    code: "INVALID_ARGUMENT",
  });
});

test("with coordinates, the model writes a box near its answer's", async () => {
  const { coordinates, evidence } = await model.ask(invoice, "What is the total?", { coordinates: true });
  const [left, top, right, bottom] = evidence[0]!.box;
  assert.equal(coordinates?.page, 1);
  assert.ok(containsCentre([left - 100, top - 80, right + 100, bottom + 80], coordinates.box));
});

test("classify chooses among the caller's labels", async () => {
  const labels = ["letter", "receipt", "invoice"] as const;
  assert.equal((await model.classify(invoice, labels)).label, "invoice");
  assert.equal((await model.classify(receipt, labels)).label, "receipt");
});

test("bad arguments are refused with their cause", async () => {
  await assert.rejects(model.ask(receipt, " "), { code: "INVALID_ARGUMENT", message: /questions\.0/ });
  await assert.rejects(model.classify(receipt, ["only"]), { code: "INVALID_ARGUMENT", message: /labels/ });
  await assert.rejects(model.ask("nowhere.pdf", "Total?"), { code: "FILE_NOT_FOUND" });
});
