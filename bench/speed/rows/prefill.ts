import { layOut } from "../../../src/document/layout.ts";
import type { Document } from "../../../src/document/types.ts";
import { openTokenizer } from "../../../src/llm/tokenizer.ts";
import { interleavedFormat } from "../../../src/prompt/interleaved.ts";
import { readDocument } from "../../../src/readers/index.ts";
import { US } from "../bench.ts";
import { alternate, type Contender } from "../contender.ts";
import { asking, drawForms, unlabelled, WARM_UP } from "../documents.ts";
import { llamaBench } from "../peers/llama-bench.ts";
import type { Request } from "../protocol.ts";
import type { Sample } from "../results.ts";
import { faster, type Row } from "../row.ts";

async function countPositions(model: string, documents: readonly Document[]): Promise<number[]> {
  const tokenizer = await openTokenizer(model);
  const format = await interleavedFormat(tokenizer);
  const passages = documents.map(async (document) => format.passage(layOut(await readDocument(document))));
  return (await Promise.all(passages).finally(() => tokenizer.dispose())).map(({ positions }) => positions.length);
}

/** No public call only reads a page. Asked twice, a question does the same work the second time, less the reading. */
async function readingTime(us: Contender, request: Request): Promise<Sample> {
  const [unread, read] = [await us.measure(request), await us.measure(request)];
  return read.problem ? read : { ...unread, seconds: unread.seconds! - read.seconds! };
}

export const prefill: Row = {
  documents: 2,
  lines: ["llama-bench", "node-llama-cpp"].map((peer) => ({
    work: "prefill with boxes and the adapter",
    peer,
    target: faster(0.9),
  })),
  async *run(bench) {
    const forms = await drawForms(bench);
    const counts = await countPositions(bench.settings.model, forms.map(unlabelled));
    const us = await bench.start(US, WARM_UP);
    const bare = await bench.start("node-llama-cpp", { task: "prefill", positions: 16 });
    for (const [index, form] of forms.entries()) {
      const positions = counts[index]!;
      yield await alternate(index, {
        [US]: () => readingTime(us, asking(unlabelled(form), form.questions.slice(0, 1)).request),
        "llama-bench": () => llamaBench(bench.settings, positions),
        "node-llama-cpp": () => bare.measure({ task: "prefill", positions }),
      });
    }
  },
};
