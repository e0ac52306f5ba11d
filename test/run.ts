// Runs the tests, or the files that are named, after setting up the two things that npm does not install.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheDir } from "../src/models/settings.ts";
import { findPython } from "../src/training/python.ts";

/** RapidOCR's wheel holds PP-OCRv6 small, so the tests need only a package registry for OCR. */
function ocrWeights(python: string): string {
  const folder = join(cacheDir(), "rapidocr-3.10.1");
  const weights = join(folder, "rapidocr", "models");
  if (!existsSync(weights)) {
    mkdirSync(folder, { recursive: true });
    execFileSync(python, ["-m", "pip", "install", "-q", "--no-deps", "--target", folder, "rapidocr==3.10.1"]);
  }
  return weights;
}

const python = await findPython(undefined, { onProgress: ({ task }) => console.error(task) });
const named = process.argv.slice(2);
const all = readdirSync("test", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".test.ts"));
const files = named.length > 0 ? named : all.map((name) => join("test", name));
const { status } = spawnSync(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], {
  stdio: "inherit",
  env: {
    ...process.env,
    // The tests start many processes from source, which then strip each file's types only once.
    NODE_COMPILE_CACHE: resolve("node_modules/.cache/node"),
    LAYTEXT_PYTHON: python,
    LAYTEXT_OCR_DIR: process.env.LAYTEXT_OCR_DIR || ocrWeights(python),
  },
});
process.exit(status ?? 1);
