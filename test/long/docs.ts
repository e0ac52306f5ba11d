// Runs the manual's TypeScript and its laytext and curl commands, among sample files that have the names it uses.
import { execFile, spawn } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { resolveBase, resolveCheckpoint } from "../../src/models/base.ts";
import { scratchFolders } from "../models/support.ts";
import { freePort, startRedis, until } from "../queue/support.ts";
import { bill } from "../server/support.ts";

const PAGES = "asking extraction reading ocr errors evaluation models training cli server agents queue".split(" ");
const cwd = scratchFolders()();

function place(name, content) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), Buffer.isBuffer(content) ? content : JSON.stringify(content));
}
for (const name of ["invoice.pdf", "statement.pdf", "new.pdf"]) copyFileSync("examples/invoice.pdf", join(cwd, name));
for (const name of ["receipt.jpg", "scan.png", "more/a.jpg"]) place(name, readFileSync("examples/receipt.jpg"));
for (const name of ["scans/a.json", "invoices/a.json"]) place(name, bill());
place("invoices/a.labels.json", { total: 9.5 });
place("test.jsonl", { id: "a", ...bill(), fields: { total: 9.5 } });
place("invoices.jsonl", { id: "a", file: "invoice.pdf", fields: { total: 2658 } });
place("package.json", { type: "module" });
symlinkSync((await resolveBase()).path, join(cwd, "some-instruct-model.gguf"));
symlinkSync(await resolveCheckpoint("HuggingFaceTB/SmolLM2-135M-Instruct"), join(cwd, "checkpoint"));
mkdirSync(join(cwd, "node_modules"));
symlinkSync(resolve("."), join(cwd, "node_modules/laytext"));
for (const name of ["zod", "ai", "langchain", "openai"])
  symlinkSync(resolve("node_modules", name), join(cwd, "node_modules", name));

/** What a snippet may use without declaring it. */
const GIVEN = {
  z: 'import { z } from "zod";',
  model: 'const model = await (await import("laytext")).load();',
  load: 'import { load } from "laytext";',
  form: 'const form = "invoice.pdf";',
  textractResponse: `const textractResponse = ${JSON.stringify(bill())};`,
  chatModel: 'const chatModel = new (await import("langchain")).FakeToolCallingModel();',
  agent: `const agent = new (await import("ai/test")).MockLanguageModelV4({
    doGenerate: { content: [], finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] } });`,
};

const [redis, port] = [await startRedis(cwd), await freePort()];
const services = [redis.server];
after(() => services.map((child) => child.kill("SIGKILL")));
const local = (text) => text.replaceAll("redis://127.0.0.1:6379", redis.url).replaceAll(":8471", `:${port}`);
const run = (command, ...args) => {
  const running = promisify(execFile)(command, args, { cwd });
  running.child.stdin.end();
  return running;
};

async function runCommand(line) {
  const script = local(line).replace(/^laytext/, `exec "${process.execPath}" "${resolve("dist/cli/main.js")}"`);
  if (!/^laytext (serve|worker)/.test(line)) return run("sh", "-c", script.replace(/^curl/, "curl --fail"));
  const child = spawn("sh", ["-c", script.replace(/ serve$/, ` serve --port ${port}`)], { cwd });
  services.push(child);
  await Promise.race([until(child.stdout, /Listening/), until(child.stderr, /Waiting/)]);
}

function runSnippet(code) {
  const isFree = (name) =>
    new RegExp(`[^"/\\w-]${name}[.,() ]`).test(code) &&
    !new RegExp(`(const ${name}|import .*\\b${name})\\b`).test(code);
  const given = Object.entries(GIVEN).flatMap(([name, declaration]) => (isFree(name) ? declaration : []));
  writeFileSync(join(cwd, "snippet.ts"), [...given, local(code)].join("\n"));
  return run(process.execPath, "snippet.ts");
}

const seen = new Set();
for (const page of [...PAGES.map((name) => `docs/${name}.md`), "README.md"]) {
  for (const [, language, code] of readFileSync(page, "utf8").matchAll(/^```(ts|sh)\n(.*?)^```/gms)) {
    if (language === "ts") test(`${page}: ${code.trim().split("\n").at(-1)}`, () => runSnippet(code));
    for (const [line] of language === "sh" ? code.matchAll(/^(laytext|curl) .*?(?= *#|$)/gm) : []) {
      if (!seen.has(line)) test(`${page}: ${line}`, { timeout: 600_000 }, () => runCommand(line));
      seen.add(line);
    }
  }
}
