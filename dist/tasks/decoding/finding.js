import { slice } from "../../document/words.js";
export const absent = (probability) => ({ text: null, probability, cited: [] });
export function copied(spans, found, probability) {
    const cited = found.map((span) => {
        const { word, phrase } = spans.wordOf(span);
        return { phrase, whole: word, word: slice(word, ...spans.indices(span)) };
    });
    return { text: cited.map(({ word }) => word.text).join(" "), probability, cited };
}
export function formed(text, support, probability) {
    const cited = support?.words.map((word) => ({ phrase: support, whole: word, word })) ?? [];
    return { text, probability, cited, derived: true };
}
