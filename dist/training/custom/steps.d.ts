import type { Format } from "../../prompt/format.ts";
import { type Recipe } from "../pack.ts";
import type { Exercise } from "./lessons.ts";
import type { Settings } from "./options.ts";
import type { Run } from "./run.ts";
export declare const STEPS_FILE = "steps.jsonl";
type Ranks = Pick<Recipe, "sharedRank" | "partialRank">;
/** Writes the run's steps: what `start`, an adapter or none, needs first, and then the epochs. */
export declare function writeSteps(run: Run, exercises: readonly Exercise[], format: Format, start: Ranks | undefined, settings: Settings): Promise<void>;
export {};
