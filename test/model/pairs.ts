import { handicapped } from "../../adapters/recipe/handicaps.ts";
import { layOutPage } from "../../src/document/layout.ts";
import type { Finding } from "../../src/tasks/decoding/finding.ts";
import { jobOf } from "../../src/tasks/decoding/job.ts";
import type { Runtime } from "../../src/tasks/runtime.ts";
import { type Pairing, pairedPage, plainWords } from "../../src/training/geometry-pages.ts";
import { Random } from "../../src/training/random.ts";
import type { Copied } from "../../src/training/sample.ts";

/** The share of keys whose value is found, on pages of eight pairs that are fed in random order. */
export async function pairedAccuracy(given: Runtime, options: { pages: number; pairing: Pairing; blanked: boolean }) {
  const runtime = handicapped(given, options);
  // No stage of a recipe draws from a negative seed.
  const [random, words] = [new Random(-7), plainWords(runtime.engine)];
  let [right, asked] = [0, 0];
  for (let count = 0; count < options.pages; count++) {
    const { page, lessons } = pairedPage(words, random, options.pairing);
    const jobs = await Promise.all(lessons.map((lesson) => jobOf(lesson, runtime.format, {})));
    await runtime.run(random.shuffled(layOutPage(page, 1)), jobs, {}, (index, finding) => {
      right += Number((finding as Finding).text === (lessons[index]!.reply as Copied).text);
    });
    asked += lessons.length;
  }
  return right / asked;
}
