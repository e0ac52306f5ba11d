import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { readSplit } from "../../../adapters/recipe/sets/splits.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import { US } from "../bench.ts";
import { alternate, type Contender } from "../contender.ts";
import { asking, WARM_UP } from "../documents.ts";
import { memoryUnder, type Row, timeUnder } from "../row.ts";

const SHORT = "our own 10 pages";
const PARAGRAPHS_A_PAGE = 3;
/** Three paragraphs of this many lines fit on a page. */
const MOST_LINES = 14;

const linesOf = ({ pages }: LabelledDocument) => pages[0]!.segments.map(({ text }) => text);

async function writePdf(path: string, paragraphs: readonly LabelledDocument[]): Promise<void> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (let first = 0; first < paragraphs.length; first += PARAGRAPHS_A_PAGE) {
    const text = paragraphs.slice(first, first + PARAGRAPHS_A_PAGE).map((paragraph) => linesOf(paragraph).join("\n"));
    pdf.addPage([595, 842]).drawText(text.join("\n\n"), { x: 40, y: 790, font, size: 10, lineHeight: 14 });
  }
  await writeFile(path, await pdf.save());
}

export const pages: Row = {
  documents: 1,
  lines: [timeUnder(10), memoryUnder(2)].map((target) => ({
    work: "one question on 100 pages of PDF",
    peer: SHORT,
    target,
  })),
  async *run(bench) {
    const { data, documents, smoke } = bench.settings;
    const [few, many] = smoke ? [1, 4] : [10 * PARAGRAPHS_A_PAGE, 100 * PARAGRAPHS_A_PAGE];
    // The standard fonts hold few letters beyond ASCII.
    const pool = (await readSplit(data, "squad", "train")).filter(
      (paragraph) => linesOf(paragraph).length <= MOST_LINES && /^[ -~]+$/.test(linesOf(paragraph).join("")),
    );
    const [short, long] = [await bench.start(US, WARM_UP), await bench.start(US, WARM_UP)];
    for (let index = 0; index < documents; index++) {
      const paragraphs = bench.random.sample(pool, many);
      const question = bench.random.pick(paragraphs[0]!.questions!);
      const side = (us: Contender, count: number) => async () => {
        const path = join(bench.folder, `${count}.pdf`);
        await writePdf(path, bench.random.shuffled(paragraphs.slice(0, count)));
        const { request, score } = asking(path, [question]);
        return us.measure(request, score);
      };
      yield await alternate(index, { [SHORT]: side(short, few), [US]: side(long, many) });
    }
  },
};
