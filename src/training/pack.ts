import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { layOutPage } from "../document/layout.ts";
import type { Format } from "../prompt/format.ts";
import { addPage, Example, type PageOptions } from "./example.ts";
import { Random } from "./random.ts";
import type { Sample } from "./sample.ts";

/** One kind of page in a stage's mix. */
export type Source = Pick<PageOptions, "layoutCot" | "nextTokens"> &
  Readonly<{
    /** Its share of the stage's tokens, relative to the other sources'. */
    share: number;
    draw(random: Random): Sample;
    /** The share of pages whose phrases are fed in random order, so that only their boxes relate them. */
    shuffled: number;
    /** The share of copied answers that are followed by their box. */
    boxShare?: number;
    /** Weights of the trainer's losses beside the answers': `pointer`, `own`, `asked` and `drift`. */
    weights: Readonly<Record<string, number>>;
  }>;

export type Stage = Readonly<{
  steps: number;
  /** A step takes examples until it has this many tokens. */
  tokensPerStep: number;
  /** How many processes will share each step. Any number can; this many do so evenly. */
  processes?: number;
  /** The learning rate at a share of the stage, from 0 to 1. */
  rate(progress: number): number;
  sources: readonly Source[];
  /** No further lesson is begun once an example is this long. Attention makes long ones slow on a CPU. */
  maxTokens?: number;
  /** Its steps change nothing. The trainer counts their right replies, and reports them under this name. */
  check?: string;
}>;

export type Recipe = Readonly<{
  seed: number;
  sharedRank: number;
  partialRank: number;
  /** Of the rows of an encoder, where those take the place of boxes. */
  featureWidth?: number;
  stages: readonly Stage[];
}>;

/** Short pages share an example, since a matrix product over few rows is slow. */
const MIN_TOKENS = 200;

async function drawExample(source: Source, format: Format, random: Random, maxTokens = 900): Promise<Example> {
  const { boxShare = 0, layoutCot, nextTokens } = source;
  const options = { random, boxShare, layoutCot, nextTokens, maxTokens };
  const example = new Example(source.weights);
  while (example.tokens.length < MIN_TOKENS) {
    const { page, lessons, phrases: inOrder = layOutPage(page, 1) } = source.draw(random);
    const phrases = random.chance(source.shuffled) ? random.shuffled(inOrder) : inOrder;
    await addPage(example, format, phrases, random.shuffled(lessons), options);
    // The trainer takes an example without answers for a warm-up.
    if ((lessons.length > 0 || nextTokens) && example.targets.length === 0)
      return drawExample(source, format, random, maxTokens);
  }
  return example;
}

/** An endless supply of examples, each from the source that is furthest behind its share. */
async function* examplesOf(
  { sources, maxTokens }: Stage,
  format: Format,
  random: Random,
): AsyncGenerator<Example, never> {
  const spent = new Map(sources.map((source) => [source, 0]));
  const behind = (source: Source): number => spent.get(source)! / source.share;
  for (;;) {
    const source = sources.reduce((a, b) => (behind(b) < behind(a) ? b : a));
    const example = await drawExample(source, format, random, maxTokens);
    spent.set(source, spent.get(source)! + example.tokens.length);
    yield example;
  }
}

async function* stepsOf(stage: Stage, format: Format, random: Random): AsyncGenerator<object> {
  const { steps, tokensPerStep, processes = 1, check } = stage;
  const examples = examplesOf(stage, format, random);
  let rounds: Example[][] = [];
  for (let step = 0; step < steps; step++) {
    const sequences: Example[] = [];
    while (sequences.reduce((sum, { tokens }) => sum + tokens.length, 0) < tokensPerStep) {
      if (rounds.length === 0) rounds = await drawRounds(examples, processes, random);
      sequences.push(...rounds.pop()!);
    }
    yield { rate: stage.rate((step + 0.5) / steps), check, sequences };
  }
}

/** Groups of one example for each process, about equally long, so that no process waits for another. */
async function drawRounds(
  examples: AsyncGenerator<Example, never>,
  processes: number,
  random: Random,
): Promise<Example[][]> {
  const pool: Example[] = [];
  while (pool.length < (processes > 1 ? 16 * processes : 1)) pool.push((await examples.next()).value);
  pool.sort((a, b) => a.tokens.length - b.tokens.length);
  return random.shuffled(Array.from({ length: pool.length / processes }, () => pool.splice(0, processes)));
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(5)) : value;

/** Writes what `trainer/train.py` takes: a line of settings, then one line for each gradient step. */
export async function pack({ stages, ...settings }: Recipe, format: Format, path: string): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ ...settings, boxToken: format.marks.end[0] })}\n`;
    for (const [index, stage] of stages.entries()) {
      // A seed of its own keeps each stage the same when later ones are added or changed.
      const random = new Random(stage.check ? 0 : settings.seed * 1000 + index);
      for await (const step of stepsOf(stage, format, random)) yield `${JSON.stringify(step, rounded)}\n`;
    }
  }
  await pipeline(lines, createWriteStream(path));
}

/** Draws every sample once, in random order, before it draws any again. */
export function cycle(samples: readonly Sample[]): Source["draw"] {
  let queue: Sample[] = [];
  return (random) => {
    if (queue.length === 0) queue = random.shuffled(samples);
    return queue.pop()!;
  };
}
