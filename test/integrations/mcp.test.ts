import assert from "node:assert/strict";
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { laytext } from "../cli/support.ts";
import { scratchFolders } from "../models/support.ts";
import { bill, TOTAL } from "../server/support.ts";

const root = realpathSync(scratchFolders()());
const [open, shut] = [join(root, "docs"), join(root, "docs-private")];
for (const [folder, total] of [
  [open, "9.50"],
  [shut, "7.77"],
]) {
  mkdirSync(folder);
  writeFileSync(join(folder, "bill.json"), JSON.stringify(bill(total)));
}
symlinkSync(join(shut, "bill.json"), join(open, "link.json"));
symlinkSync(shut, join(open, "linked"));

test("an MCP client reads inside the folder, and nothing outside it", async (context) => {
  const client = new Client({ name: "test", version: "1" });
  const args = [fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url)), "mcp", open];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  context.after(() => client.close());
  const call = (name, values) => client.callTool({ name, arguments: values });
  const ask = (document) => call("ask_document", { document, questions: [TOTAL] });

  assert.equal((await client.listTools()).tools.length, 4);
  assert.deepEqual((await call("list_documents", {})).structuredContent.documents, [join(open, "bill.json")]);
  assert.equal((await ask("bill.json")).structuredContent.answers[0].evidence[0].text, "9.50");
  const schema = { type: "object", properties: { total: { type: "number" } } };
  const { content } = await call("extract_document", { document: join(open, "bill.json"), schema });
  assert.deepEqual(JSON.parse(content[0].text).data, { total: 9.5 });

  const missing = await ask("none.json");
  assert.deepEqual([missing.isError, content.length], [true, 1]);
  for (const name of [
    "../docs-private/bill.json",
    join(shut, "bill.json"),
    "link.json",
    "linked/bill.json",
    ".",
    "\0",
  ]) {
    assert.deepEqual((await ask(name)).content, missing.content, name);
  }
});

test("the command ends with its input, and refuses a missing folder", async () => {
  assert.equal((await laytext(["mcp", open])).code, 0);
  assert.match((await laytext(["mcp", join(root, "none")])).stderr, /^FILE_NOT_FOUND/);
});
