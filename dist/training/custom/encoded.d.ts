import type { Tokenizer } from "../../llm/types.ts";
import type { Passage, Sheets } from "../../prompt/format.ts";
import type { Exercise } from "./lessons.ts";
import type { Settings } from "./options.ts";
import type { Run } from "./run.ts";
/** What a frozen encoder made of an exercise: its passage without the rows, and the run's file that holds them. */
export type Encoded = Readonly<{
    passage: Passage;
    features: string;
    width: number;
}>;
/** The folder of the converted encoder. A checkpoint is converted into the run. */
export declare function resolveEncoder(source: string, run: Run, { signal }: Settings): Promise<string>;
/** Runs the encoder once over each exercise, so that no epoch has to. */
export declare function encodeAll(exercises: readonly (Exercise & Readonly<{
    sheets: Sheets;
}>)[], folder: string, tokenizer: Tokenizer, run: Run, { threads, signal, onProgress }: Settings): Promise<Exercise[]>;
