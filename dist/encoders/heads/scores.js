export function softmax(logits) {
    const largest = Math.max(...logits);
    const weights = Array.from(logits, (logit) => Math.exp(logit - largest));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
}
export const findingOf = (words, probability) => ({
    text: words.map(({ word }) => word.text).join(" "),
    probability,
    cited: words.map(({ word, phrase }) => ({ phrase, whole: word, word })),
});
