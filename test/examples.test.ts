import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { promisify } from "node:util";
import { scratchFolders } from "./models/support.ts";

const folder = scratchFolders();

async function run(name, args = [], env = {}) {
  const command = name.endsWith(".sh") ? "sh" : process.execPath;
  return (await promisify(execFile)(command, [join("examples", name), ...args], { env: { ...process.env, ...env } }))
    .stdout;
}

test("receipt questions", async () => assert.match(await run("receipt-questions.ts"), /total\? £?14\.20/));
test("a custom schema", async () => assert.match(await run("custom-schema.ts"), /^Pay 2658\.00 by 2026-04-11/));
test("your own OCR", async () =>
  assert.deepEqual(JSON.parse(await run("own-ocr.ts")).evidence[0].box, [240, 80, 290, 100]));

test("invoices to CSV", async () => {
  const out = join(folder(), "items.csv");
  await run("invoices-to-csv.sh", [out]);
  assert.match(readFileSync(out, "utf8"), /AF-20417.*Window seat with storage,1,685,685/);
});

test("a chat backend, with an agent that asks once and repeats what it is told", async (context) => {
  const asked = JSON.stringify({ document: "invoice.pdf", questions: ["What is the due date?"] });
  const tool_calls = [{ id: "1", type: "function", function: { name: "ask_document", arguments: asked } }];
  const agent = createServer(async (request, response) => {
    const { role, content } = (await json(request)).messages.at(-1);
    response.end(
      JSON.stringify({ choices: [{ message: role === "tool" ? { content } : { tool_calls }, finish_reason: "stop" }] }),
    );
  });
  await once(agent.listen(0, "127.0.0.1"), "listening");
  context.after(() => agent.close());
  const env = { CHAT_URL: `http://127.0.0.1:${agent.address().port}`, CHAT_MODEL: "scripted" };
  const { text, highlights } = JSON.parse(await run("chat-backend.ts", [], env));
  assert.deepEqual([JSON.parse(text)[0].answer, highlights[0].text], ["11 April 2026", "11 April 2026"]);
});

test("fine-tuning", async () => assert.match(await run("fine-tune.ts", [folder()]), /\d before, [\d.]+ after\n.+\n$/));
