import type { Format } from "../../prompt/format.js";
import { type Recipe } from "../pack.js";
import type { Exercise } from "./lessons.js";
import type { Settings } from "./options.js";
import type { Run } from "./run.js";
export declare const STEPS_FILE = "steps.jsonl";
type Ranks = Pick<Recipe, "sharedRank" | "partialRank">;
/** Writes the run's steps: what `start`, an adapter or none, needs first, and then the epochs. */
export declare function writeSteps(run: Run, exercises: readonly Exercise[], format: Format, start: Ranks | undefined, settings: Settings): Promise<void>;
export {};
