import { readSplit } from "../../../adapters/recipe/sets/splits.ts";
import type { Document } from "../../../src/document/types.ts";
import { US } from "../bench.ts";
import { photoOf, unlabelled, WARM_UP } from "../documents.ts";
import { combine, type Sample } from "../results.ts";
import { memoryUnder, type Row, under } from "../row.ts";
import { drawReceipts, extracting, RECEIPT } from "./extraction.ts";

const EARLIER = "our own middle third";
/** Short documents, so that many fit in a minute. */
const SEGMENTS = 6;
const DOCUMENTS_A_PHOTO = 15;

export const photoMemory: Row = {
  documents: 1,
  lines: [{ work: "memory for one photo, from a cold start", target: under(1200, " MB", "", (ours) => ours.peakMb!) }],
  async *run(bench) {
    for (const receipt of await drawReceipts(bench)) {
      const us = await bench.start(US);
      yield { [US]: await us.measure(extracting(photoOf(bench, "srd", receipt), RECEIPT)) };
      await us.close();
    }
  },
};

export const manyDocuments: Row = {
  documents: 90,
  lines: [{ work: "memory in the last third of many documents", peer: EARLIER, target: memoryUnder(1.05) }],
  async *run(bench) {
    const photo = photoOf(bench, "srd", (await drawReceipts(bench))[0]!);
    const { segments, ...size } = unlabelled(bench.random.pick(await readSplit(bench.settings.data, "sroie", "train")))
      .pages[0]!;
    const us = await bench.start(US, WARM_UP);
    const third = async (): Promise<Sample> => {
      const samples: Sample[] = [];
      for (let index = 0; index < bench.settings.documents / 3; index++) {
        // The same photo each time, so that a difference between the thirds is growth.
        if (index % DOCUMENTS_A_PHOTO === 0) samples.push(await us.measure({ task: "read", input: photo }));
        const input: Document = { pages: [{ ...size, segments: bench.random.sample(segments, SEGMENTS) }] };
        samples.push(await us.measure({ ...WARM_UP, input }));
      }
      return combine(samples);
    };
    // The first third fills the cache of read documents.
    yield { "our own first third": await third(), [EARLIER]: await third(), [US]: await third() };
  },
};
