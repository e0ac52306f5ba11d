/** Answers at or above this confidence are counted apart. */
const CONFIDENT = 0.9;
export function summarise(judgements) {
    const isRight = ({ score }) => score === 1;
    const isNull = ({ value }) => value === null;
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
export function summariseBy(judgements, groupOf) {
    const groups = new Map();
    for (const judgement of judgements) {
        const name = groupOf(judgement);
        if (name === undefined)
            continue;
        if (!groups.has(name))
            groups.set(name, []);
        groups.get(name).push(judgement);
    }
    return Object.fromEntries([...groups].map(([name, group]) => [name, summarise(group)]));
}
function mean(judgements, measure) {
    if (judgements.length === 0)
        return null;
    return judgements.reduce((sum, judgement) => sum + Number(measure(judgement)), 0) / judgements.length;
}
