import assert from "node:assert/strict";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { convertEncoder } from "../../src/encoders/export/index.ts";
import { load } from "../../src/index.ts";
import { laytext } from "../cli/support.ts";
import { typed } from "../document/pages.ts";
import { assertTraced, INVOICE } from "../model/support.ts";
import { scratchFolders } from "../models/support.ts";
import { compare, needsReference, transformers } from "./support.ts";

const root = scratchFolders()();
const image = fileURLToPath(new URL("../../examples/receipt.jpg", import.meta.url));
const lines = Array.from(
  { length: 60 },
  (_, row) => `Café N°${37 * row} Müller's ${" ".repeat(row % 9)} €${row}.50 東京`,
);
const pages = [{ ...typed(lines.join("\n")), image }];

const TAGS = ["O", "B-QUESTION", "I-QUESTION", "B-ANSWER", "I-ANSWER"];
const MODELS = ["v3", "v2"]
  .flatMap((version) => [
    { version, head: "TokenClassification", labels: TAGS },
    { version, head: "SequenceClassification", labels: ["letter", "form", "invoice"] },
    { version, head: "QuestionAnswering", labels: ["start", "end"], question: "What is the total?" },
  ])
  .concat({ version: "v3", head: "TokenClassification", labels: [..."abcdefghijkl"] })
  .map((model, index) => ({ ...model, folder: join(root, `checkpoint-${index}`), out: join(root, `model-${index}`) }));

describe("LayoutLM", needsReference, () => {
  let expected = [];
  before(async () => {
    expected = transformers(MODELS, pages);
    for (const { folder, out } of MODELS) await convertEncoder(folder, out);
  });

  for (const [index, { version, head, labels, question, out }] of MODELS.entries()) {
    it(`${version} for ${head} with ${labels.length} labels has the inputs and logits of transformers`, async () => {
      const { differing, error, windows } = await compare(out, question, pages, expected[index]);
      assert.deepEqual(differing, []);
      assert.ok(error < 1e-4 && windows > 1, `${error} in ${windows} windows`);
    });
  }

  it("reads the older files of a tokeniser alike", async () => {
    for (const index of [0, 3]) {
      const { folder } = MODELS[index];
      const { vocab, merges } = JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")).model;
      rmSync(join(folder, "tokenizer.json"));
      writeFileSync(join(folder, "vocab.json"), JSON.stringify(vocab));
      writeFileSync(join(folder, "merges.txt"), `#version: 0.2\n${merges?.map((pair) => pair.join(" ")).join("\n")}\n`);
      writeFileSync(
        join(folder, "vocab.txt"),
        Object.keys(vocab)
          .sort((a, b) => vocab[a] - vocab[b])
          .join("\n"),
      );
      const { code, stderr } = await laytext(["convert", folder, "--out", `${folder}-older`]);
      assert.equal(code, 0, stderr);
      assert.deepEqual((await compare(`${folder}-older`, undefined, pages, expected[index])).differing, []);
    }
  });

  it("labels every word of a long page once, and gives entities as fields", async () => {
    const out = join(root, "words");
    await convertEncoder(MODELS[6].folder, out);
    await using model = await load({ model: out, threads: 1 });
    const properties = Object.fromEntries(
      MODELS[6].labels.map((label) => [label, { type: "array", items: { type: "string" } }]),
    );
    const { data, fields } = await model.extract({ pages }, { type: "object", properties }, { image });
    assert.deepEqual(Object.values(data).flat().join(" ").split(" ").sort(), lines.join(" ").split(/ +/).sort());
    assertTraced(
      Object.values(fields).find(({ derived }) => !derived),
      { pages },
    );
    await assert.rejects(model.ask(INVOICE, "total"), { code: "INVALID_ARGUMENT", message: /fields: a, b/ });
    await assert.rejects(model.ask({ pages }, "a"), { code: "INVALID_ARGUMENT", message: /image option/ });
  });

  it("classifies and answers through the same API and command", async () => {
    await using classifier = await load({ model: MODELS[4].out, threads: 1 });
    const { label, confidence } = await classifier.classify(INVOICE, ["Letter", "Form", "Invoice"]);
    assert.ok(/^[LFI]/.test(label) && confidence > 1 / 3);
    await assert.rejects(classifier.classify(INVOICE, ["form", "poem"]), { message: /letter, form, invoice/ });
    const { stdout, stderr } = await laytext(["ask", INVOICE, "What is the total?", "--json", "-m", MODELS[2].out]);
    assert.equal(stderr, "");
    const { text, evidence } = JSON.parse(stdout);
    assert.equal(evidence.map((line) => line.text).join(" "), text);
  });

  it("refuses a damaged network", async () => {
    copyFileSync(image, join(MODELS[1].out, "encoder.onnx"));
    await assert.rejects(load({ model: MODELS[1].out }), { code: "MODEL_INVALID" });
  });
});
