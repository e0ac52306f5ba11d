import type { Source, Stage } from "../../src/training/pack.ts";
import { paired, pairs, places, refit, trapezoid } from "../../src/training/stages.ts";
import { generateSample, type SyntheticKind } from "../../src/training/synthetic/index.ts";
import { type Method, PRETRAINING, PRETRAINING_METHODS, withFineTuning, withLosses } from "./methods.ts";
import { endlessSet, type SetName } from "./sets/index.ts";

export const TASK_STEPS = 4000;
/** With the example that takes it past this, a step fits one batch on a GPU. */
export const TOKENS_PER_STEP = 14_400;
/** Pre-training takes its steps from the tasks, so that runs with and without a method are equally long. */
const PRETRAINING_SHARE = 0.2;

/** Shares of the tokens, in percent. The generator and the paired pages have the rest. */
const SETS: Readonly<Record<SetName, number>> = {
  sroie: 8.5,
  "cord-r": 4.5,
  deepform: 5,
  srd: 0.6,
  sparrow: 1.6,
  naf: 2.5,
  squad: 8,
  wtq: 11,
  "tat-qa": 2.5,
  "financial-vqa": 0.3,
};

/** On real tasks the box loss only has to keep what the first stages built. Any stronger, it costs answers. */
const BESIDE_ANSWERS = { own: 0.1, asked: 0.3, pointer: 0.3 };

function generated(share: number, shuffled: number, kind?: SyntheticKind): Source {
  const draw: Source["draw"] = (random) => generateSample(random.int(0, 2 ** 31), { kind });
  return { share, draw, shuffled, boxShare: 0.2, weights: BESIDE_ANSWERS };
}

async function real(name: SetName, data: string): Promise<Source> {
  return {
    share: SETS[name],
    draw: await endlessSet(name, data),
    shuffled: 0,
    boxShare: 0.05,
    weights: BESIDE_ANSWERS,
  };
}

/** Every task, on made-up and real pages. */
export async function tasks(words: readonly string[], data: string): Promise<Stage> {
  const sets: Source[] = [];
  for (const name of Object.keys(SETS) as SetName[]) sets.push(await real(name, data));
  return {
    steps: TASK_STEPS,
    tokensPerStep: TOKENS_PER_STEP,
    maxTokens: 1800,
    rate: trapezoid(1e-3, 0.01, 0.6),
    sources: [
      generated(50, 0),
      generated(3.5, 1, "form"),
      paired(words, 2, { own: 0.7, asked: 0.7, pointer: 0.3 }),
      ...sets,
    ],
  };
}

export type Plan = Readonly<{
  methods: readonly Method[];
  /** Of pre-training and the tasks together. */
  steps: number;
  /** Whether the run begins from an adapter. */
  goesOn: boolean;
}>;

/** The tasks of the methods that have one, in equal shares, on the pages of the task stage or on sets of their own. */
async function pretraining(main: Stage, data: string, { methods, steps }: Plan): Promise<Stage> {
  const mix = main.sources.map((source) => [source, source.share] as const);
  const pages: Source["draw"] = (random) => random.weighted(mix).draw(random);
  const sources: Source[] = [];
  for (const method of PRETRAINING_METHODS.filter((name) => methods.includes(name))) {
    sources.push({ share: 1, shuffled: 0, weights: BESIDE_ANSWERS, ...(await PRETRAINING[method](pages, data)) });
  }
  const own = sources.length > 0 ? Math.ceil(PRETRAINING_SHARE * steps) : 0;
  return { ...main, steps: own, rate: trapezoid(9e-4, 0.05, 0.1), sources };
}

/** The whole recipe around its task stage, `main`. */
export async function stagesOf(words: readonly string[], main: Stage, data: string, plan: Plan): Promise<Stage[]> {
  const { methods, steps, goesOn } = plan;
  const filled = (stage: Stage) => ({ ...stage, tokensPerStep: Math.max(stage.tokensPerStep, main.tokensPerStep / 4) });
  const opening = goesOn ? [refit(main.sources)] : [places(words), pairs(words)].map(filled);
  const early = await pretraining(main, data, plan);
  const late = { ...withFineTuning(main, methods), steps: steps - early.steps };
  return [...(methods.includes("box-loss") ? opening : []), early, late]
    .filter((stage) => stage.steps > 0)
    .map((stage) => withLosses(stage, methods));
}
