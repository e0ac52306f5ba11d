import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { readGgufHeader } from "../../src/models/gguf.ts";
import { scratchFolders, writeCheckpoint } from "../models/support.ts";
import { laytext, pageOf, start } from "./support.ts";

const folder = scratchFolders();
const env = { LAYTEXT_CACHE_DIR: folder(), HF_HUB_CACHE: folder(), HF_HUB_OFFLINE: "1" };

test("read prints lines of text, and JSON that it reads again", async () => {
  const { stdout: json } = await laytext(["read", "-", "--json"], { stdin: pageOf("Café Straße", "Total 9.00") });
  const again = await laytext(["read", "-"], { stdin: json });
  assert.deepEqual(again, { stdout: "Café Straße\nTotal 9.00\n", stderr: "", code: 0 });
});

const MISTAKES: [args: string[], stderr: RegExp][] = [
  [["ask", "gone\x1b[2J.pdf", "Total?"], /^FILE_NOT_FOUND: There is no file at gone\ufffd\[2J.pdf/],
  [["ask", "a.json", "Total?", "--model", "gone.gguf", "--no-adapter"], /^MODEL_NOT_FOUND/],
  [["ask", "-"], /^INVALID_ARGUMENT: Standard input/],
  [["read", "a.json", "--pages", "3-1"], /^INVALID_ARGUMENT: option '--pages/],
  [["extract", "a.json", "--schema", "bill"], /^INVALID_ARGUMENT: .* invoice, receipt/],
  [["extract", "a.json", "--schema", "text.mjs"], /^UNSUPPORTED_SCHEMA/],
  [["extract", "a.json", "-s", "receipt", "--out", "./a.json", "--resume"], /would overwrite a.json/],
  [["extract", ".", "-s", "receipt", "--out", "a.json", "--resume"], /a.json is not the output of a run/],
  [["eval", "gone.jsonl"], /^FILE_NOT_FOUND/],
  [["pull"], /^DOWNLOAD_FAILED: .*HF_HUB_OFFLINE/],
];

for (const [args, expected] of MISTAKES) {
  test(`${JSON.stringify(args)} fails with one line and harms nothing`, async () => {
    const cwd = folder();
    for (const name of ["a.json", "b.json"]) writeFileSync(join(cwd, name), pageOf("Total 9.00"));
    writeFileSync(join(cwd, "text.mjs"), 'export default { type: "string" };');
    const { stdout, stderr, code } = await laytext([...args, "--quiet"], { cwd, env });
    assert.match(stderr, expected);
    assert.deepEqual([stdout, stderr.split("\n").length, code], ["", 2, 1]);
    assert.equal(readFileSync(join(cwd, "a.json"), "utf8"), pageOf("Total 9.00"));
  });
}

test("extract walks folders in order, and reports each bad file in the output and on stderr", async () => {
  const cwd = folder();
  mkdirSync(join(cwd, "in", "deeper"), { recursive: true });
  for (const name of ["10.pdf", "9.PNG", "deeper/1.json", ".hidden.pdf", "notes.txt"])
    writeFileSync(join(cwd, "in", name), "");
  const { stdout, stderr, code } = await laytext(["extract", "in", "in/9.PNG", "gone.pdf", "-s", "receipt"], {
    cwd,
    env,
  });
  const results: { file: string; error: { code: string } }[] = JSON.parse(stdout);
  assert.deepEqual(
    results.map(({ file }) => file),
    ["in/9.PNG", "in/10.pdf", "in/deeper/1.json", "gone.pdf"],
  );
  assert.equal(results[3]!.error.code, "FILE_NOT_FOUND");
  assert.match(stderr, /such as in\/notes.txt\n.*\[4\/4\] gone.pdf\ngone.pdf: FILE_NOT_FOUND.* 4 failed\.\n$/s);
  assert.equal(code, 1);
});

test("convert writes a model once, and pull caches one", async () => {
  const cwd = folder();
  await writeCheckpoint(join(cwd, "tiny"));
  const args = ["convert", "tiny", "--out", "out", "--type", "f16"];
  assert.equal((await laytext(args, { cwd })).stdout, "out/model.gguf\n");
  assert.equal((await readGgufHeader(join(cwd, "out/model.gguf"))).metadata.get("general.file_type"), 1);
  assert.match((await laytext(args, { cwd })).stderr, /model.gguf exists/);
  const { stdout } = await laytext(["pull", "--model", "tiny", "--no-ocr", "--json"], { cwd, env });
  assert.ok(existsSync(JSON.parse(stdout).model));
});

test("a reader that leaves ends the command quietly", async () => {
  const child = start(["read", "-"]);
  child.stdout.destroy();
  child.stdin.end(pageOf("Total 9.00"));
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, "close")]), ["", [0, null]]);
});

test("Ctrl-C during a download ends with status 130, after the size and destination were announced", async (t) => {
  const server = createServer((_, response) => response.write("{")).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const HF_ENDPOINT = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const child = start(["pull"], { env: { ...env, HF_ENDPOINT, HF_HUB_OFFLINE: "", HF_TOKEN: "", no_proxy: "*" } });
  server.once("request", () => child.kill("SIGINT"));
  const [stderr, ending] = await Promise.all([text(child.stderr), once(child, "close")]);
  assert.match(stderr, /^Downloading \S+ to \S+tokenizer.json \(2.1 MB\)\n$/);
  assert.deepEqual(ending, [130, null]);
});
