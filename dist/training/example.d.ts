import type { Phrase } from "../document/layout.ts";
import type { Box } from "../document/types.ts";
import { type Format } from "../prompt/format.ts";
import type { Random } from "./random.ts";
import type { Lesson } from "./sample.ts";
/** Pages and their branches as the trainer takes them. A row is an index into `tokens`. */
export declare class Example {
    /** -1 stands for the next of `boxes`, or of an encoder's rows. */
    readonly tokens: number[];
    readonly boxes: Box[];
    readonly positions: number[];
    /** A row sees the earlier rows whose branch is its own branch or its trunk. */
    readonly branches: number[];
    readonly trunks: number[];
    readonly targets: [row: number, token: number, weight: number][];
    /** A row, then the rows of the page that it may point to. */
    readonly pointers: number[][];
    readonly places: [row: number, whose: number, x: number, y: number][];
    readonly weights: Readonly<Record<string, number>>;
    /** `weights` scales the trainer's losses, by name. */
    constructor(weights: Readonly<Record<string, number>>);
}
export type PageOptions = Readonly<{
    random: Random;
    /** The share of copied answers that are followed by their box. */
    boxShare: number;
    /** No further lesson is begun once the example is this long. */
    maxTokens: number;
    /** False leaves out what a question learns before its reply: where its label is, or what a formed answer rests on. */
    layoutCot?: boolean;
    /** How many of the page's own tokens are targets. */
    nextTokens?: number;
}>;
/** Adds a page and its lessons to an example. Returns how many lessons were not on the page as they are spelled. */
export declare function addPage(example: Example, format: Format, phrases: readonly Phrase[], lessons: readonly Lesson[], { random, boxShare, maxTokens, layoutCot, nextTokens }: PageOptions): Promise<number>;
