// Word F1 and CPU time of our OCR beside tesseract.js and RapidOCR, each on one thread.
// node bench/ocr.ts DATA --python PYTHON_WITH_RAPIDOCR [--count 12] [--split test] [--sets …] [--cache FOLDER]
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { containsCentre, height } from "../src/document/geometry.ts";
import type { Box, Segment } from "../src/document/types.ts";
import { placeWords } from "../src/document/words.ts";
import { type LabelledDocument, readDataset } from "../src/eval/dataset.ts";
import { ensureOcrModels } from "../src/models/ocr.ts";
import { jobs } from "../src/ocr/worker/jobs.ts";
import { DEFAULT_LIMITS } from "../src/readers/options.ts";
import { Random } from "../src/training/random.ts";
import { type PagePair, wordF1 } from "./ocr-score.ts";
import { openTesseract } from "./ocr-tesseract.ts";

type LabelledPage = LabelledDocument["pages"][number];
type Result = Readonly<{ segments: readonly Segment[]; seconds: number }>;
type Engine = (paths: readonly string[]) => Promise<Result[]>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: "python3" },
    count: { type: "string", default: "12" },
    split: { type: "string", default: "test" },
    sets: { type: "string", default: "sroie,cord,funsd" },
    cache: { type: "string" },
  },
});
const [data] = positionals;
if (!data) throw new Error("Give the folder that holds the data sets.");

/** Reads each image after one untimed run, which loads the models. */
async function timed(paths: readonly string[], read: (path: string) => Promise<readonly Segment[]>): Promise<Result[]> {
  const results: Result[] = [];
  for (const path of [paths[0]!, ...paths]) {
    const start = process.cpuUsage();
    const segments = await read(path);
    const { user, system } = process.cpuUsage(start);
    results.push({ segments, seconds: (user + system) / 1e6 });
  }
  return results.slice(1);
}

/** The worker's own jobs, run in this process so that their CPU time can be read. */
const laytext: Engine = (paths) =>
  timed(paths, async (path) => {
    await jobs.append(0, readFileSync(path));
    await jobs.open(0, "image", { limits: DEFAULT_LIMITS });
    return (await jobs.complete(0, 1, await jobs.draft(0, 1), await ensureOcrModels(), 1)).segments;
  });

const tesseract: Engine = async (paths) => {
  const { read, close } = await openTesseract();
  return timed(paths, read).finally(close);
};

const rapidocr: Engine = async (paths) => {
  const script = fileURLToPath(new URL("ocr-rapidocr.py", import.meta.url));
  const input = [paths[0]!, ...paths].map((path) => `${JSON.stringify({ input: path })}\n`).join("");
  const [, ...lines] = execFileSync(values.python, [script, "1"], { encoding: "utf8", input }).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
};

async function cached(name: string, run: () => Promise<Result[]>): Promise<Result[]> {
  if (!values.cache) return run();
  const path = join(values.cache, `${name}-${values.split}-${values.count}.json`);
  mkdirSync(values.cache, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, JSON.stringify(await run()));
  return JSON.parse(readFileSync(path, "utf8"));
}

async function sample(set: string): Promise<LabelledPage[]> {
  const pages: LabelledPage[] = [];
  for await (const document of readDataset(join(data!, set, `${values.split}.jsonl.gz`))) pages.push(...document.pages);
  return new Random(1).sample(
    pages.filter((page) => page.image),
    Number(values.count),
  );
}

/** CORD transcribes only part of each receipt, so words elsewhere are neither right nor wrong. */
async function withinLabels(segments: readonly Segment[], page: LabelledPage, path: string): Promise<Segment[]> {
  const scale = (await sharp(readFileSync(path)).metadata()).width / page.width;
  const regions = page.segments.map(({ box }): Box => {
    const room = height(box) / 4;
    return [(box[0] - room) * scale, box[1] * scale, (box[2] + room) * scale, box[3] * scale];
  });
  return placeWords({ ...page, segments }, 0).filter((word) => regions.some((box) => containsCentre(box, word.box)));
}

const f1 = (pages: readonly PagePair[], word: RegExp): string => (100 * wordF1(pages, word)).toFixed(1);

sharp.concurrency(1);
console.log("| Set | Engine | Word F1 | Without punctuation | CPU seconds an image |\n|---|---|---|---|---|");
for (const set of values.sets.split(",")) {
  const pages = await sample(set);
  const paths = pages.map((page) => join(data, set, page.image!));
  const engines = {
    laytext: await laytext(paths),
    RapidOCR: await cached(`rapidocr-${set}`, () => rapidocr(paths)),
    "tesseract.js": await cached(`tesseract-${set}`, () => tesseract(paths)),
  };
  for (const [engine, results] of Object.entries(engines)) {
    const pairs = await Promise.all(
      results.map(async ({ segments }, index) => {
        const page = pages[index]!;
        return [set === "cord" ? await withinLabels(segments, page, paths[index]!) : segments, page.segments] as const;
      }),
    );
    const seconds = results.reduce((sum, result) => sum + result.seconds, 0) / results.length;
    console.log(
      `| ${set} | ${engine} | ${f1(pairs, /\S+/g)} | ${f1(pairs, /[\p{L}\p{N}]+/gu)} | ${seconds.toFixed(2)} |`,
    );
  }
}
