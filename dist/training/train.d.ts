import { type Report } from "../eval/index.ts";
import { type TrainingData, type TrainOptions } from "./custom/options.ts";
export type { TrainingData, TrainOptions };
export type TrainReport = TrainingData & Readonly<{
    /** The new adapter's path, for `load`. */
    adapter: string;
    /** Scores on the held-out documents, or null without any. `after` is taken before calibration. */
    before: Report | null;
    after: Report | null;
}>;
/**
 * Trains an adapter on a folder of documents with their values, or on a data set. Called again with the same
 * data and options, it resumes.
 */
export declare function train(data: string, options: TrainOptions): Promise<TrainReport>;
