import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it, test } from "node:test";
import { layOut } from "../../src/document/layout.ts";
import { load, schemas } from "../../src/index.ts";
import { createEngine } from "../../src/llm/engine.ts";
import { readAdapter } from "../../src/models/adapter.ts";
import { project } from "../../src/projector/projector.ts";
import { layTextLlmFormat, parseReply } from "../../src/prompt/laytextllm.ts";
import { Spans } from "../../src/prompt/spans.ts";
import { groundProse } from "../../src/tasks/decoding/prose.ts";
import { answerOf } from "../../src/tasks/grounding.ts";
import { sheetsOf } from "../../src/tasks/sheets.ts";
import { laytext } from "../cli/support.ts";
import { boxOf, typed } from "../document/pages.ts";
import { logitError } from "../llm/tiny.ts";
import { scratchFolders } from "../models/support.ts";
import { needsReference, reference } from "./support.ts";

const folder = scratchFolders();
const page = typed("TAX <unk> 5.455\nCafé  -TICKET\nCASH 60.00\nTOTAL 60.00 CP.");
const [document, question] = [{ pages: [page] }, "What is the total?"];

test("steps and boxes are parsed from a reply", () => {
  const steps =
    "Step 1 (Question Analysis): a key.\nStep 2 (Relevant Area Concentration): in [142, 438, 635, 453].\nStep 3 (Answer Formation): so.\n";
  const box = [0.066, 0.001, 0.07, 0.015];
  const cases = [
    [`${steps}Final answer: 12.50.`, "12.50", undefined, [0.142, 0.438, 0.635, 0.453]],
    [steps, "", undefined, [0.142, 0.438, 0.635, 0.453]],
    ["Oct 10 [66,1,70,15]", "Oct 10", box],
    ["Date[<B1><B1><B9><B9>]'s value is Oct 10[<B66><B1><B70><B15>]", "Oct 10", box],
    ["Item [1234]", "Item [1234]"],
  ];
  for (const [reply, text, box, region] of cases) assert.deepEqual(parseReply(reply), { text, box, region });
});

describe("a LayTextLLM checkpoint", needsReference, () => {
  const [checkpoint, out] = [folder(), folder()];
  let expected = {};
  before(async () => {
    const [words, boxes] = [page.segments.map(({ text }) => text), page.segments.map(({ box }) => box)];
    expected = reference("laytextllm.py", { ...page, folder: checkpoint, words, boxes, question });
    assert.ok(readdirSync(checkpoint).includes("model.safetensors.index.json"));
    const { code, stderr } = await laytext(["convert", checkpoint, "--out", out, "--type", "f32"]);
    assert.equal(code, 0, stderr);
  });

  async function open(context, sharedRank = 0) {
    const adapter = await readAdapter(join(out, "adapter.gguf"));
    const settings = { lora: { ...adapter, sharedRank }, contextSize: 512, precise: true, gpu: false, threads: 1 };
    const engine = await createEngine({ model: join(out, "model.gguf"), ...settings });
    context.after(() => engine.dispose());
    const format = await layTextLlmFormat(engine);
    return { adapter, engine, format, passage: await format.passage(layOut(document), sheetsOf(document, undefined)) };
  }

  async function errorWith(context, sharedRank) {
    const { adapter, engine, format, passage } = await open(context, sharedRank);
    const positions = [...passage.positions, ...(await format.query({ kind: "value", question }))];
    assert.deepEqual(
      positions.map((one) => (typeof one === "number" ? one : 0)),
      expected.ids,
    );
    const inputs = positions.map((one) => (typeof one === "number" ? one : project(one, adapter.projector)));
    const score = [...expected.logits[0].keys()];
    const { predictions } = await engine.createSequence().append(inputs, { predictions: inputs.length, score });
    return logitError(
      predictions.filter((_, row) => expected.ids[row] !== 0),
      expected.logits,
    );
  }

  it("has the tokens and logits of the reference, and not without the mask", async (context) => {
    const [masked, open] = [await errorWith(context, 0), await errorWith(context, 32)];
    context.diagnostic(`relative error ${masked}`);
    assert.ok(masked < 1e-3 && open > 0.1, `${masked}, and ${open} without the mask`);
  });

  it("cites the occurrence that lies in the box or the region that it wrote", async (context) => {
    const { engine, passage } = await open(context);
    const answer = (reply) => answerOf(groundProse(parseReply(reply), new Spans(passage, engine), 0.5), [], true);
    const boxed = answer("60.00 [300,750,800,920]");
    assert.deepEqual([boxed.evidence[0].box, boxed.coordinates.box], [boxOf(page, "60.00", 1), [45, 90, 120, 110.4]]);
    const { evidence, explanation } = answer(
      "Step 1: a.\nStep 2: [0, 500, 900, 700]\nStep 3: b.\nFinal answer: 60.00.",
    );
    assert.deepEqual([evidence[0].box, explanation.region.text], [boxOf(page, "60.00", 0), "CASH 60.00"]);
    assert.equal(answer("sixty [0,500,900,700]").derived, true);
  });

  it("loads from its folder, quantised too, and needs its alpha", async () => {
    const [small, flags] = [folder(), ["convert", checkpoint, "--type", "q4_0", "--out"]];
    rmSync(join(checkpoint, "modeling_llama.py"));
    assert.match((await laytext([...flags, small])).stderr, /--alpha, most likely 32/);
    assert.equal((await laytext([...flags, small, "--alpha", "16"])).code, 0);
    await using model = await load({ model: small, gpu: false, threads: 1 });
    assert.ok(["yes", "no"].includes((await model.classify(document, ["yes", "no"])).label));
    assert.ok((await model.ask(document, question, { explain: true })).explanation);
    await assert.rejects(model.extract(document, schemas.invoice), { code: "UNSUPPORTED_SCHEMA" });
  });
});
