import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import OpenAI from "openai";
import { zodResponseFormat } from "openai/helpers/zod";
import { z } from "zod";
import { load } from "../../src/index.ts";
import { conversationOf, NOT_SAID } from "../../src/server/messages.ts";
import { typed } from "../document/pages.ts";
import { base64, bill, serve, TOTAL } from "./support.ts";

const apiKey = "a-key-for-this-test";
const loaded = await load();
const server = await serve(loaded, { key: apiKey });
const client = new OpenAI({ baseURL: `${server.url}/v1`, apiKey, maxRetries: 0 });
const { completions } = client.chat;
after(() => server.close().then(() => loaded.dispose()));

const model = "laytext";
const file = (document) => ({
  type: "file",
  file: { filename: "a.json", file_data: `data:application/json;base64,${base64(document)}` },
});
const asking = (text, ...parts) => [{ role: "user", content: [...parts, { type: "text", text }] }];

test("an image part is read, and the reply carries its evidence", async () => {
  const photo = readFileSync(new URL("../../examples/receipt.jpg", import.meta.url)).toString("base64");
  const image = { type: "image_url", image_url: { url: `data:image/jpeg;base64,${photo}` } };
  const reply = await completions.create({ model, temperature: 0.7, messages: asking(TOTAL, image) });
  assert.match(reply.choices[0].message.content, /^£?14\.20$/);
  assert.equal(reply.laytext.evidence.length, 1);
  assert.equal((await client.models.list()).data[0].id, model);
});

test("several files are the pages of one document", async () => {
  const cover = { pages: [typed("Dear Sam,\nthe bill is attached.")] };
  const { laytext } = await completions.create({ model, messages: asking(TOTAL, file(cover), file(bill())) });
  assert.deepEqual([laytext.text, laytext.evidence[0].page], ["9.50", 2]);
});

test("a reply streams", async () => {
  const stream = completions.stream({ model, messages: asking(TOTAL, file(bill())) });
  const { message, finish_reason } = (await stream.finalChatCompletion()).choices[0];
  assert.deepEqual([message.content, finish_reason], ["9.50", "stop"]);
});

test("response_format gives typed data, also streamed, or a refusal where the document lacks a required value", async () => {
  const request = (shape) => ({
    model,
    messages: asking("Extract.", file(bill())),
    response_format: zodResponseFormat(z.object(shape), "bill"),
  });
  const shape = { total: z.number(), date: z.iso.date() };
  const expected = { total: 9.5, date: "2025-06-14" };
  assert.deepEqual((await completions.parse(request(shape))).choices[0].message.parsed, expected);
  const paths = [];
  const stream = completions
    .stream(request(shape))
    .on("chunk", ({ laytext }) => laytext?.path && paths.push(laytext.path));
  assert.deepEqual((await stream.finalChatCompletion()).choices[0].message.parsed, expected);
  assert.deepEqual(paths.sort(), ["date", "total"]);
  const { parsed, refusal } = (await completions.parse(request({ email: z.string() }))).choices[0].message;
  assert.deepEqual([parsed, /email/.test(refusal)], [null, true]);
});

test("what cannot be served is an API error with its code", async () => {
  const link = { type: "image_url", image_url: { url: `${server.url}/health` } };
  const stored = { type: "file", file: { file_id: "file-1" } };
  for (const messages of [asking(TOTAL), asking(TOTAL, link), asking(TOTAL, stored), asking(" ", file(bill()))]) {
    await assert.rejects(completions.create({ model, messages, stream: true }), {
      status: 400,
      code: "INVALID_ARGUMENT",
    });
  }
});

test("the turns since the latest file are the history", () => {
  const { files, history, question } = conversationOf([
    { role: "system", content: "Be brief." },
    ...asking("Old?", file(bill("1.00"))),
    { role: "assistant", content: "1.00" },
    ...asking("Tip?", file(bill())),
    { role: "assistant", content: NOT_SAID },
    { role: "user", content: "And the total?" },
  ]);
  assert.deepEqual(JSON.parse(Buffer.from(files[0]).toString()), bill());
  assert.deepEqual([history, question], [[{ question: "Tip?", answer: null }], "And the total?"]);
});
