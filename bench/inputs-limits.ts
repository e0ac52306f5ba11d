// Measures the CPU time and peak memory of reading very large and malformed files, each in a process of its own.
// Usage: node bench/inputs-limits.ts
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LaytextError } from "../src/errors.ts";
import { readDocument } from "../src/readers/index.ts";
import { hocr, textractBlocks, tsv, typeset } from "../test/readers/writers.ts";

const page = typeset(Array.from({ length: 25 }, () => Array.from({ length: 20 }, () => "a")));
const pages = <T>(make: (number: number) => T): T[] => Array.from({ length: 100 }, (_, index) => make(index + 1));

/** A file's content, or the size of a file of zeros. */
const CASES: Record<string, () => string | number> = {
  "Textract, 100 pages of 500 words": () =>
    JSON.stringify({ Blocks: pages((number) => textractBlocks(page, number)).flat() }),
  "hOCR, the same": () => pages(() => hocr(page)).join(""),
  "TSV, the same": () => pages(() => tsv(page)).join(""),
  "A file of 1 GB": () => 1e9,
  "JSON nested 10 million deep": () => "[".repeat(1e7),
  "XML nested 3 million deep": () => `<alto>${"<a>".repeat(3e6)}`,
  "10 million empty objects": () => `[${"{},".repeat(1e7)}{}]`,
  "10 million empty elements": () => `<alto>${"<a/>".repeat(1e7)}`,
  "1 million blank pages": () => `{"readResults":[${"{},".repeat(1e6)}{}]}`,
  "10 million words": () => JSON.stringify(pages(() => [[0, 0, 9, 9], "a ".repeat(1e5), 1])),
  "Nested entities": () => `<!DOCTYPE alto [<!ENTITY a "aaaa"><!ENTITY b "${"&a;".repeat(1e5)}">]><alto>&b;</alto>`,
};

async function measure(path: string): Promise<string> {
  const before = process.cpuUsage();
  const result = await readDocument(path).then(
    () => "read",
    (error) => (error instanceof LaytextError ? error.code : `CRASHED: ${error}`),
  );
  const { user, system } = process.cpuUsage(before);
  return `${result} | ${((user + system) / 1e6).toFixed(2)} | ${Math.round(process.resourceUsage().maxRSS / 1024)}`;
}

function writeCase(name: string, path: string): string {
  const content = CASES[name]!();
  writeFileSync(path, typeof content === "string" ? content : "");
  if (typeof content === "number") truncateSync(path, content);
  return ((typeof content === "number" ? content : content.length) / 1e6).toFixed(1);
}

const [step, path = "", name = ""] = process.argv.slice(2);
if (step) console.log(step === "write" ? writeCase(name, path) : await measure(path));
else {
  // A child inherits its parent's peak memory, so the files are not written here either.
  const run = (...args: string[]) =>
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, ...args], { encoding: "utf8" }).trim();
  const folder = mkdtempSync(join(tmpdir(), "laytext-limits-"));
  const file = join(folder, "input");
  console.log("| File | MB | Result | CPU seconds | Peak memory of the process, MB |\n|---|---|---|---|---|");
  for (const name of Object.keys(CASES))
    console.log(`| ${name} | ${run("write", file, name)} | ${run("read", file)} |`);
  rmSync(folder, { recursive: true });
}
