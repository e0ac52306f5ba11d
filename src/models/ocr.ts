import { join } from "node:path";
import { LaytextError } from "../errors.ts";
import type { JobOptions } from "../progress.ts";
import { OCR_FILES } from "./catalogue.ts";
import { ensureFile } from "./download.ts";
import { cacheDir } from "./settings.ts";

/**
 * The folder with the OCR weights: `dir` or LAYTEXT_OCR_DIR as it is, or else the cache, into which the makers'
 * files download as det/inference.{onnx,yml} and rec/inference.{onnx,yml}.
 */
export async function ensureOcrModels(options: JobOptions & { dir?: string } = {}): Promise<string> {
  const chosen = options.dir || process.env.LAYTEXT_OCR_DIR;
  if (chosen) return chosen;
  const folder = join(cacheDir(), "ocr", "PP-OCRv6_small");
  try {
    for (const [part, files] of Object.entries(OCR_FILES)) {
      for (const file of files) await ensureFile(file, join(folder, part, file.name), options);
    }
  } catch (cause) {
    if (!(cause instanceof LaytextError)) throw cause;
    const advice = "To use OCR weights that you already have, set LAYTEXT_OCR_DIR to their folder.";
    throw new LaytextError(cause.code, `${cause.message} ${advice}`, { cause });
  }
  return folder;
}
