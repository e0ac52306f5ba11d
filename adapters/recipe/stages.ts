import { cycle, type Source, type Stage } from "../../src/training/pack.js";
import { Random } from "../../src/training/random.js";
import { paired, trapezoid } from "../../src/training/stages.js";
import { generateSample, type SyntheticKind } from "../../src/training/synthetic/index.js";
import { loadSet, type SetName } from "./sets/index.js";

export { pairs, places } from "../../src/training/stages.js";

/** Shares of the tokens, in percent. The generator and the paired pages have the rest. */
const SETS: Readonly<Record<SetName, number>> = {
  sroie: 12,
  "cord-r": 6,
  deepform: 5,
  srd: 1.2,
  sparrow: 1.5,
  naf: 1.2,
  squad: 7,
  wtq: 4,
  "tat-qa": 1.6,
  "financial-vqa": 0.5,
};

/** On real tasks the box loss only has to keep what the first stages built. Any stronger, it costs answers. */
const BESIDE_ANSWERS = { own: 0.1, asked: 0.3, pointer: 0.3 };

function generated(share: number, shuffled: number, kind?: SyntheticKind): Source {
  const draw: Source["draw"] = (random) => generateSample(random.int(0, 2 ** 31), { kind });
  return { share, draw, shuffled, boxShare: 0.2, weights: BESIDE_ANSWERS };
}

async function real(name: SetName, data: string): Promise<Source> {
  // Each loading words the questions and crops the pages anew.
  const loadings = await Promise.all([1, 2].map((seed) => loadSet(name, data, "train", new Random(seed))));
  return { share: SETS[name], draw: cycle(loadings.flat()), shuffled: 0, boxShare: 0.05, weights: BESIDE_ANSWERS };
}

/** Every task, on made-up and real pages. */
export async function tasks(words: readonly string[], data: string): Promise<Stage> {
  const sets: Source[] = [];
  for (const name of Object.keys(SETS) as SetName[]) sets.push(await real(name, data));
  return {
    steps: 1350,
    tokensPerStep: 1200,
    processes: 2,
    rate: trapezoid(9e-4, 0.01, 0.6),
    sources: [
      generated(51, 0),
      generated(4, 1, "form"),
      paired(words, 5, { own: 0.7, asked: 0.7, pointer: 0.3 }),
      ...sets,
    ],
  };
}
