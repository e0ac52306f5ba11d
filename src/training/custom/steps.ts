import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { unlessAborted } from "../../abort.ts";
import { layOutPage } from "../../document/layout.ts";
import type { Format } from "../../prompt/format.ts";
import { addPage, Example } from "../example.ts";
import { plainWords } from "../geometry-pages.ts";
import { pack, type Recipe, type Source, type Stage } from "../pack.ts";
import { Random } from "../random.ts";
import { NEW_RANKS, paired, pairs, places, refit, trapezoid } from "../stages.ts";
import { generateSample } from "../synthetic/index.ts";
import type { Encoded } from "./encoded.ts";
import type { Exercise } from "./lessons.ts";
import type { Settings } from "./options.ts";
import type { Run } from "./run.ts";

export const STEPS_FILE = "steps.jsonl";

type Ranks = Pick<Recipe, "sharedRank" | "partialRank">;

const WEIGHTS = { own: 0.1, asked: 0.3, pointer: 0.3 };
const TOKENS_PER_STEP = 1200;
/** A page with more lessons is read again for the others, which bounds an example's length. */
const LESSONS_PER_EXAMPLE = 32;
/** Few documents get more epochs, to make about this many pages. */
const WANTED_PAGES = 300;

const generated: Source = {
  share: 9,
  draw: (random) => generateSample(random.int(0, 2 ** 31)),
  shuffled: 0,
  boxShare: 0.1,
  weights: WEIGHTS,
};

/** A new adapter learns places, then pairs, then every task on generated pages. */
function warmUp(format: Format, { warmUp: scale, processes }: Settings): Stage[] {
  if (scale === 0) return [];
  const words = plainWords(format.tokenizer);
  const sources = [generated, paired(words, 1, { own: 0.7, asked: 0.7, pointer: 0.3 })];
  const tasks = { steps: 600, tokensPerStep: TOKENS_PER_STEP, processes, rate: trapezoid(9e-4, 0.02, 0.4), sources };
  return [places(words), pairs(words), tasks].map((stage) => ({ ...stage, steps: Math.ceil(scale * stage.steps) }));
}

/** Every lesson once in each epoch, in random order. Undefined stands for a generated page. */
function queueOf(exercises: readonly Exercise[], settings: Settings, random: Random): (Exercise | undefined)[] {
  const { epochs = Math.min(10, Math.max(3, Math.ceil(WANTED_PAGES / exercises.length))), replay } = settings;
  const inParts = ({ lessons, ...rest }: Exercise): Exercise[] => {
    const [mixed, length] = [random.shuffled(lessons), Math.ceil(lessons.length / LESSONS_PER_EXAMPLE)];
    return Array.from({ length }, (_, part) => ({ ...rest, lessons: mixed.filter((_, nth) => nth % length === part) }));
  };
  return Array.from({ length: epochs }, () => {
    const own = exercises.flatMap(inParts);
    return random.shuffled([
      ...own,
      ...Array.from({ length: Math.round((own.length * replay) / (1 - replay)) }, () => undefined),
    ]);
  }).flat();
}

/** An encoder's rows are not the page's tokens, so the pointer and the box loss have nothing to learn from them. */
async function encodedExample(
  { phrases, lessons }: Exercise,
  { passage, features }: Encoded,
  format: Format,
  random: Random,
) {
  const example = new Example({});
  const options = { random, boxShare: 0, maxTokens: Infinity };
  await addPage(example, { ...format, passage: async () => passage }, phrases, lessons, options);
  return { ...example, pointers: [], places: [], features };
}

async function exampleOf(own: Exercise | undefined, format: Format, random: Random): Promise<Example> {
  if (own?.encoded) return encodedExample(own, own.encoded, format, random);
  const example = new Example(WEIGHTS);
  if (own) await addPage(example, format, own.phrases, own.lessons, { random, boxShare: 0.05, maxTokens: Infinity });
  else {
    const { page, lessons } = generated.draw(random);
    await addPage(example, format, layOutPage(page, 1), random.shuffled(lessons), {
      random,
      boxShare: 0.1,
      maxTokens: 900,
    });
  }
  return example;
}

async function* epochSteps(exercises: readonly Exercise[], format: Format, settings: Settings): AsyncGenerator<string> {
  const { processes = 1, signal, onProgress } = settings;
  const random = new Random(settings.seed);
  const [queue, rate] = [queueOf(exercises, settings, random), trapezoid(settings.rate, 0.05, 0.6)];
  for (let done = 0; done < queue.length;) {
    const [first, sequences] = [done, [] as Example[]];
    for (let tokens = 0; done < queue.length && (tokens < TOKENS_PER_STEP || sequences.length % processes > 0);) {
      signal?.throwIfAborted();
      const example = await exampleOf(queue[done++], format, random);
      // The trainer takes an example without answers for a warm-up.
      if (example.targets.length === 0) continue;
      sequences.push(example);
      tokens += example.tokens.length;
    }
    if (sequences.length > 0) yield `${JSON.stringify({ rate: rate((first + done) / 2 / queue.length), sequences })}\n`;
    onProgress?.({ task: "Packing the examples", done, total: queue.length, unit: "items" });
  }
}

/** Writes the run's steps: what `start`, an adapter or none, needs first, and then the epochs. */
export async function writeSteps(
  run: Run,
  exercises: readonly Exercise[],
  format: Format,
  start: Ranks | undefined,
  settings: Settings,
): Promise<void> {
  const { sharedRank, partialRank } = start ?? NEW_RANKS;
  const stages = start ? [refit([generated])] : warmUp(format, settings);
  const opening = run.path("opening.jsonl");
  async function* lines(): AsyncGenerator<string | Buffer> {
    yield* createReadStream(opening);
    yield* epochSteps(exercises, format, settings);
  }
  try {
    const passage: Format["passage"] = (phrases) => unlessAborted(format.passage(phrases), settings.signal);
    await pack(
      { seed: settings.seed, sharedRank, partialRank, featureWidth: exercises[0]?.encoded?.width, stages },
      { ...format, passage },
      opening,
    );
    await run.write(STEPS_FILE, lines());
  } finally {
    await rm(opening, { force: true });
  }
}
