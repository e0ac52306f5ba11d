import { readSplit } from "../../../adapters/recipe/sets/splits.ts";
import { wordF1 } from "../../ocr-score.ts";
import type { Case } from "../bench.ts";
import { photoOf, stripOf } from "../documents.ts";
import { faster, type Row } from "../row.ts";

export const words: Row = {
  documents: 4,
  lines: [
    { work: "photo in, words out", peer: "tesseract.js", target: faster(2) },
    { work: "photo in, words out", peer: "RapidOCR", target: faster(1.3) },
  ],
  async *run(bench) {
    const receipts = await readSplit(bench.settings.data, "sroie", "train");
    const drawn = bench.draw(receipts.filter(({ pages }) => pages[0]!.image));
    const cases = drawn.map(
      (receipt): Case => ({
        request: { task: "read", input: photoOf(bench, "sroie", receipt) },
        score: ({ segments = [] }) => wordF1([[segments, receipt.pages[0]!.segments]]),
      }),
    );
    const input = await stripOf(bench, photoOf(bench, "sroie", drawn[0]!));
    yield* bench.race(["tesseract.js", "RapidOCR"], { task: "read", input }, cases);
  },
};
