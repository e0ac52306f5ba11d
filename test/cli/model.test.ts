import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import sharp from "sharp";
import { scratchFolders } from "../models/support.ts";
import { laytext } from "./support.ts";

const INVOICE = fileURLToPath(new URL("../../examples/invoice.pdf", import.meta.url));
const folder = scratchFolders();

test("ask prints an amount that is on the page, with its confidence and box, and draws it", async () => {
  const picture = join(folder(), "out.png");
  const { stdout, stderr, code } = await laytext(["ask", INVOICE, "What is the total?", "--annotate", picture]);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /^.*\d.*\n {2}confidence [01]\.\d\d\n {2}page \d+, box \[[\d., ]+\]/);
  assert.ok((await laytext(["read", INVOICE])).stdout.includes(stdout.split("\n")[0]!));
  assert.equal((await sharp(picture).metadata()).format, "png");
});

test("ask with no question answers each line of its input", async () => {
  const stdin = "What is the invoice number?\n\nWhat is the total?\n";
  const { stdout, stderr, code } = await laytext(["ask", INVOICE, "--json"], { stdin });
  assert.equal(code, 0, stderr);
  const texts = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).text);
  assert.equal(new Set(texts).size, 2);
  for (const text of texts) assert.match(text, /\d/);
});

test("classify reads standard input", async () => {
  const args = ["classify", "-", "--labels", "letter,invoice,resume", "--json"];
  assert.equal(JSON.parse((await laytext(args, { stdin: readFileSync(INVOICE) })).stdout).label, "invoice");
});

test("extract goes on past a bad file, and finishes when resumed after its repair", async () => {
  const cwd = folder();
  writeFileSync(join(cwd, "a.pdf"), "%PDF-1.7 and no more");
  copyFileSync(INVOICE, join(cwd, "b.pdf"));
  const schema = { type: "object", properties: { total: { type: "number" } }, required: ["total"] };
  writeFileSync(join(cwd, "schema.json"), JSON.stringify(schema));
  const args = ["extract", ".", "--schema", "schema.json", "--out", "out.csv", "--resume"];
  const rows = () => parse<Record<string, string>>(readFileSync(join(cwd, "out.csv")), { bom: true, columns: true });
  assert.equal((await laytext(args, { cwd })).code, 1);
  const [bad, good] = rows();
  assert.match(bad!.error!, /^[A-Z_]+: /);
  assert.ok(Number(good!.total) > 0);
  copyFileSync(INVOICE, join(cwd, "a.pdf"));
  assert.equal((await laytext(args, { cwd })).code, 0);
  assert.deepEqual(
    rows().map(({ file, total }) => [file, total]),
    [
      ["b.pdf", good!.total],
      ["a.pdf", good!.total],
    ],
  );
});
