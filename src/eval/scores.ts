import type { Judgement } from "./judgement.ts";

/** Answers at or above this confidence are counted apart. */
const CONFIDENT = 0.9;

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

export function summarise(judgements: readonly Scored[]): Scores {
  const isRight = ({ score }: Scored) => score === 1;
  const isNull = ({ value }: Scored) => value === null;
  const given = judgements.filter((judgement) => !isNull(judgement));
  const answerable = judgements.filter(({ expected }) => expected.length > 0);
  const unanswerable = judgements.filter(({ expected }) => expected.length === 0);
  const confident = judgements.filter(({ confidence = 0 }) => confidence >= CONFIDENT);
  return {
    count: judgements.length,
    anls: mean(judgements, ({ score }) => score),
    exact: mean(judgements, isRight),
    precision: mean(given, isRight),
    recall: mean(answerable, isRight),
    f1: mean([...given, ...answerable], isRight),
    nullRate: mean(judgements, isNull),
    falseNullRate: mean(answerable, isNull),
    trueNullRate: mean(unanswerable, isNull),
    confidentShare: judgements.length > 0 ? confident.length / judgements.length : null,
    confidentAccuracy: mean(confident, isRight),
  };
}

/** Scores for each group, in order of first appearance. Judgements with no group are left out. */
export function summariseBy<T extends Scored>(
  judgements: readonly T[],
  groupOf: (judgement: T) => string | undefined,
): Record<string, Scores> {
  const groups = new Map<string, T[]>();
  for (const judgement of judgements) {
    const name = groupOf(judgement);
    if (name === undefined) continue;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(judgement);
  }
  return Object.fromEntries([...groups].map(([name, group]) => [name, summarise(group)]));
}

function mean(judgements: readonly Scored[], measure: (judgement: Scored) => number | boolean): number | null {
  if (judgements.length === 0) return null;
  return judgements.reduce((sum, judgement) => sum + Number(measure(judgement)), 0) / judgements.length;
}
