import type { Format } from "../prompt/format.ts";
import { type PageOptions } from "./example.ts";
import { Random } from "./random.ts";
import type { Sample } from "./sample.ts";
/** One kind of page in a stage's mix. */
export type Source = Pick<PageOptions, "layoutCot" | "nextTokens"> & Readonly<{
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
/** Writes what `trainer/train.py` takes: a line of settings, then one line for each gradient step. */
export declare function pack({ stages, ...settings }: Recipe, format: Format, path: string): Promise<void>;
/** Draws every sample once, in random order, before it draws any again. */
export declare function cycle(samples: readonly Sample[]): Source["draw"];
