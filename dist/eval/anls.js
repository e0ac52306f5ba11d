/** Lower case, trimmed, with each run of white space as one space. */
export function normalise(text) {
    return text.trim().toLowerCase().replace(/\s+/g, " ");
}
/** One less the Levenshtein distance over the longer length, in code points. */
export function similarity(first, second) {
    const [a, b] = [[...first], [...second]];
    let above = Array.from({ length: b.length + 1 }, (_, j) => j);
    for (const [i, letter] of a.entries()) {
        const row = [i + 1];
        for (let j = 0; j < b.length; j++) {
            row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (letter === b[j] ? 0 : 1)));
        }
        above = row;
    }
    return 1 - above[b.length] / Math.max(a.length, b.length, 1);
}
/**
 * Normalised Levenshtein similarity (Biten et al. 2019) to the closest accepted answer, or 0 from half the letters
 * wrong. With no accepted answer only `null` is right. ANLS is the mean of this score.
 */
export function anls(text, accepted) {
    if (text === null)
        return Number(accepted.length === 0);
    const best = accepted.reduce((most, answer) => Math.max(most, similarity(normalise(text), normalise(answer))), 0);
    return best > 0.5 ? best : 0;
}
