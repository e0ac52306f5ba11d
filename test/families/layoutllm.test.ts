import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { layOut } from "../../src/document/layout.ts";
import { formatFor } from "../../src/formats.ts";
import { load, train } from "../../src/index.ts";
import { createEngine } from "../../src/llm/engine.ts";
import { readAdapter, updateAdapter } from "../../src/models/adapter.ts";
import { convertModel } from "../../src/models/convert.ts";
import { exportAdapter } from "../../src/models/export-adapter.ts";
import { sheetsOf } from "../../src/tasks/sheets.ts";
import { folder, logitError } from "../llm/tiny.ts";
import { pageOf, python, WORDS, writeBase } from "../training/support.ts";
import { needsReference, reference, transformers } from "./support.ts";

const at = (...names: string[]): string => join(folder, ...names);
process.env.LAYTEXT_CACHE_DIR = at("cache");
const image = fileURLToPath(new URL("../../examples/receipt.jpg", import.meta.url));
const question = "Kind?";

/** Every page holds both answers, and only its first word, which the encoder alone sees, tells which is right. */
const note = (n: number) => ({
  ...pageOf(n % 2 ? "paid paid paid" : "due due due", `${WORDS[0]} | ${WORDS[1]}`, `${n}`),
  image,
});

describe("LayoutLLM's architecture", needsReference, () => {
  let [report, window] = [];
  before(async () => {
    const encoder = { version: "v3", head: "TokenClassification", labels: ["a", "b"], folder: at("encoder") };
    window = transformers([encoder], [note(0)])[0].pages[0][0];
    const lines = Array.from({ length: 40 }, (_, n) => ({
      id: n,
      pages: [note(n)],
      questions: [{ question, answers: [WORDS[n % 2]] }],
    }));
    writeFileSync(at("notes.jsonl"), lines.map((line) => JSON.stringify(line)).join("\n"));
    const model = await writeBase(at("base"), "llama");
    const settings = { python, gpu: false, threads: 1, epochs: 12, rate: 0.004, holdOut: 0.2 };
    report = await train(at("notes.jsonl"), { out: at("run"), model, encoder: at("encoder"), ...settings });
  });

  it("learns from the encoder's rows what held-out pages say", (context) => {
    const losses = readFileSync(at("run", "losses.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).answer);
    context.diagnostic(`loss ${losses[0]} to ${losses.at(-1)} in ${losses.length} steps`);
    assert.deepEqual([report.heldOut, report.after.overall.exact], [8, 1]);
  });

  it("has the logits of PyTorch, from the picture on", async (context) => {
    const [model, path] = [at("exact.gguf"), at("run", "exact.gguf")];
    await convertModel(at("base"), model, { type: "f32" });
    const { encoder } = await readAdapter(report.adapter);
    await exportAdapter(at("run", "weights.safetensors"), model, path, { baseName: "tiny", type: "f32", encoder });
    const adapter = await readAdapter(path);
    const engine = await createEngine({
      model,
      lora: adapter,
      contextSize: 512,
      precise: true,
      gpu: false,
      threads: 1,
    });
    const [format, document] = [await formatFor(engine, adapter, 1), { pages: [note(0)] }];
    context.after(() => Promise.all([engine.dispose(), format.dispose()]));
    const { positions } = await format.passage(layOut(document), sheetsOf(document, image));
    const inputs = [...positions, ...(await format.query({ kind: "value", question }))];
    const tokens = inputs.map((input) => (typeof input === "number" ? input : -1));
    const paths = { encoder: at("encoder"), base: at("base"), checkpoint: at("run", "checkpoint.pt") };
    const logits = reference("layoutllm.py", { window, tokens, ...paths });
    const options = { predictions: inputs.length, score: [...logits[0].keys()] };
    const error = logitError((await engine.createSequence().append(inputs, options)).predictions, logits);
    context.diagnostic(`relative error ${error}`);
    assert.ok(error < 1e-3);
  });

  it("refuses projectors that another run trained", async () => {
    await updateAdapter(report.adapter, { encoder: "another" });
    await assert.rejects(load({ model: at("base"), adapter: report.adapter }), { code: "ADAPTER_MISMATCH" });
  });
});
