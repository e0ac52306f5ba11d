import type { Judgement } from "./judgement.ts";
/** Shares run from 0 to 1, and are `null` where there is nothing to take a share of. */
export type Scores = Readonly<{
    count: number;
    anls: number | null;
    /** The share that is wholly right, a right `null` included. */
    exact: number | null;
    /** Over values only: a wrong value counts against both precision and recall, and a right `null` counts for neither. */
    precision: number | null;
    recall: number | null;
    f1: number | null;
    /** The share answered `null`: of all, of those that have an answer, and of those that have none. */
    nullRate: number | null;
    falseNullRate: number | null;
    trueNullRate: number | null;
    /** The share of all answers with confidence 0.9 or more, and the share of those that is right. */
    confidentShare: number | null;
    confidentAccuracy: number | null;
}>;
export type Scored = Pick<Judgement, "expected" | "value" | "score" | "confidence">;
export declare function summarise(judgements: readonly Scored[]): Scores;
/** Scores for each group, in order of first appearance. Judgements with no group are left out. */
export declare function summariseBy<T extends Scored>(judgements: readonly T[], groupOf: (judgement: T) => string | undefined): Record<string, Scores>;
