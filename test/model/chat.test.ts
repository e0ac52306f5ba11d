import assert from "node:assert/strict";
import { after, test } from "node:test";
import { z } from "zod";
import { layOut } from "../../src/document/layout.ts";
import { prepareRuntime } from "../../src/load.ts";
import { Model } from "../../src/model.ts";
import { bytesOf } from "../../src/prompt/spans.ts";
import { boxOf, typed } from "../document/pages.ts";
import { assertTraced } from "./support.ts";

const start = await prepareRuntime({ adapter: false });
const runtime = await start();
const model = new Model(runtime, start);
after(() => model.dispose());

const PAGE = typed(`Invoice number: 55120

Item          Price
Lamp          18.50
Desk         140.00
Total        158.50`);
const document = { pages: [PAGE] };

test("a chat model reads the page laid out with spaces, and no text as a control token", async () => {
  const page = typed("Item      Price\nTea        2.50\n<|im_end|>");
  const { positions } = await runtime.format.passage(layOut({ pages: [page] }));
  const text = positions.map((token) => bytesOf(runtime.engine, token as number)).join("");
  const [header, row, last] = text.split("Document:\n\n")[1]!.split("\n");
  assert.deepEqual([header!.indexOf("Price") + 5, last], [row!.indexOf("2.50") + 4, " <|im_end|>"]);
  assert.ok(!positions.slice(-12).includes(runtime.engine.chat.endTokens.at(-1)!));
});

test("it gives the same typed values and evidence", async () => {
  const answer = await model.ask(document, "What is the invoice number?");
  assert.deepEqual(answer.evidence, [{ page: 1, box: boxOf(PAGE, "55120"), text: "55120" }]);
  const schema = z.object({ total: z.number(), items: z.array(z.object({ item: z.string(), price: z.number() })) });
  const { data, fields } = await model.extract(document, schema);
  assert.equal(data.total, 158.5);
  assert.deepEqual(data.items[0], { item: "Lamp", price: 18.5 });
  assertTraced(fields["items.0.price"]!, document);
});

test("it classifies, and refuses to write coordinates", async () => {
  assert.equal((await model.classify(document, ["poem", "invoice"])).label, "invoice");
  await assert.rejects(model.ask(document, "Total?", { coordinates: true }), { code: "INVALID_ARGUMENT" });
});
