import type { LabelledDocument } from "../../src/eval/dataset.ts";
import { cycle, type Stage } from "../../src/training/pack.ts";
import { Random } from "../../src/training/random.ts";
import type { Sample } from "../../src/training/sample.ts";
import { generateSample } from "../../src/training/synthetic/index.ts";
import { copyableLessons } from "./sets/copyable.ts";
import { loadSet } from "./sets/index.ts";
import { Sheet } from "./sets/sheet.ts";
import { readSplit } from "./sets/splits.ts";
import { funsdView } from "./sets/views.ts";

const TOKENS_PER_CHECK = 70_000;

const asked = (documents: readonly LabelledDocument[]): Sample[] =>
  documents
    .map(({ pages: [page], questions = [] }) => ({
      page: page!,
      lessons: copyableLessons(new Sheet(page!), questions),
    }))
    .filter(({ lessons }) => lessons.length > 0);

/** One step for each set that no weight is fitted to, in which the trainer counts the replies that it gets right. */
export async function checks(data: string): Promise<Stage[]> {
  const sets: Record<string, readonly Sample[]> = {
    generated: Array.from({ length: 100 }, (_, seed) => generateSample(seed, { heldOut: true })),
    sroie: await loadSet("sroie", data, "tune", new Random(1)),
    "cord-r": await loadSet("cord-r", data, "tune", new Random(1)),
    funsd: asked((await readSplit(data, "funsd", "train")).map(funsdView)),
    docvqa: asked(await readSplit(data, "docvqa-ocr", "train")),
  };
  return Object.entries(sets).map(([check, samples]) => ({
    ...{ check, steps: 1, tokensPerStep: TOKENS_PER_CHECK, maxTokens: 2000, rate: () => 0 },
    sources: [{ share: 1, draw: cycle(samples), shuffled: 0, weights: {} }],
  }));
}
