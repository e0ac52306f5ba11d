import { layOutPage } from "../../src/document/layout.js";
import type { Finding } from "../../src/tasks/decoding/finding.js";
import { jobOf } from "../../src/tasks/decoding/job.js";
import { Runtime } from "../../src/tasks/runtime.js";
import { type Pairing, pairedPage, plainWords } from "../../src/training/geometry-pages.js";
import { Random } from "../../src/training/random.js";
import type { Copied } from "../../src/training/sample.js";

/** The same model, with one and the same box before every phrase. */
export function withBlankedBoxes({ engine, format, adapter }: Runtime): Runtime {
  const passage: typeof format.passage = async (phrases) => {
    const given = await format.passage(phrases);
    const positions = given.positions.map((position) =>
      typeof position === "number" ? position : ([0.45, 0.49, 0.55, 0.51] as const),
    );
    return { ...given, positions };
  };
  return new Runtime(engine, { ...format, passage }, adapter);
}

/** The share of keys whose value is found, on pages of eight pairs that are fed in random order. */
export async function pairedAccuracy(given: Runtime, options: { pages: number; pairing: Pairing; blanked: boolean }) {
  const runtime = options.blanked ? withBlankedBoxes(given) : given;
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
