// Runs the tests, or the files that are named, after setting up the two things that npm does not install.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, globSync, mkdirSync } from "node:fs";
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
const env = {
  ...process.env,
  // The tests start many processes from source, which then strip each file's types only once.
  NODE_COMPILE_CACHE: resolve("node_modules/.cache/node"),
  LAYTEXT_PYTHON: python,
  LAYTEXT_OCR_DIR: process.env.LAYTEXT_OCR_DIR || ocrWeights(python),
};

function passes(files: readonly string[], atOnce: number): boolean {
  const flags = ["--test", `--test-concurrency=${atOnce}`, "--test-reporter=spec"];
  return spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit", env }).status === 0;
}

/** These run the default model on every core, and llama.cpp crawls when it must share them. */
const usesEveryCore = (file: string) => /^test.(cli|examples|integrations|model\b|queue|server)/.test(file);

const named = process.argv.slice(2);
const all = globSync("test/**/*.test.ts");
const results =
  named.length > 0
    ? [passes(named, 1)]
    : [
        passes(
          all.filter((file) => !usesEveryCore(file)),
          2,
        ),
        passes(all.filter(usesEveryCore), 1),
      ];
process.exit(results.every(Boolean) ? 0 : 1);
