import { fileURLToPath } from "node:url";
import { createWorker, OEM } from "tesseract.js";
import type { Segment } from "../src/document/types.ts";

export type Tesseract = Readonly<{ read(path: string): Promise<Segment[]>; close(): Promise<unknown> }>;

/** tesseract.js with its default English model, which comes from a package so that nothing is fetched. */
export async function openTesseract(): Promise<Tesseract> {
  const langPath = fileURLToPath(new URL("4.0.0_best_int", import.meta.resolve("@tesseract.js-data/eng")));
  const worker = await createWorker("eng", OEM.LSTM_ONLY, { langPath, cacheMethod: "none" });
  return {
    async read(path) {
      const { blocks } = (await worker.recognize(path, {}, { blocks: true })).data;
      const words = (blocks ?? []).flatMap((b) => b.paragraphs.flatMap((p) => p.lines.flatMap((line) => line.words)));
      return words.map(({ text, bbox }) => ({ text, box: [bbox.x0, bbox.y0, bbox.x1, bbox.y1] }));
    },
    close: () => worker.terminate(),
  };
}
