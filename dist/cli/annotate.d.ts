import type { Answer } from "../tasks/answer.ts";
import type { ReadFlags } from "./flags.ts";
import { type Input } from "./inputs.ts";
import { type Job } from "./terminal.ts";
export type Labelled = readonly [label: string, answer: Answer];
export declare function checkAnnotationPath(path: string, inputs: readonly string[]): Promise<void>;
/** Draws the first page that has evidence to `path`, and each further one to a file beside it, such as out-p3.png. */
export declare function annotate(path: string, input: Input, answers: readonly Labelled[], flags: ReadFlags, job: Job): Promise<void>;
