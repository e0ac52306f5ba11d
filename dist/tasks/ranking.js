import { textOf } from "../document/layout.js";
/** Words and numbers, without case or accents, cut to a stem's length. Each Han character counts alone. */
export function termsOf(text) {
    const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    return Array.from(plain.matchAll(/\p{Script=Han}|\d+|(?:(?!\p{Script=Han})\p{L})+/gu), ([term]) => /\d/.test(term) ? term : term.slice(0, 6));
}
/** Terms and their neighbouring pairs, so that "invoice number" counts for more than its two words apart. */
function featuresOf(text) {
    const terms = termsOf(text);
    return [...terms, ...terms.slice(1).map((term, index) => `${terms[index]} ${term}`)];
}
/** Orders a document's windows by how much they have to do with a question: BM25, without regard to length. */
export class Ranking {
    /** For each feature, how often each window has it. */
    #counts = new Map();
    #size = 0;
    add(window) {
        for (const feature of window.flatMap((phrase) => featuresOf(textOf(phrase.words)))) {
            const counts = this.#counts.getOrInsertComputed(feature, () => new Map());
            counts.set(this.#size, (counts.get(this.#size) ?? 0) + 1);
        }
        this.#size++;
    }
    /** The windows' indices, likeliest first. The first and the last, where headers and totals stand, win ties. */
    order(question) {
        const scores = Array.from({ length: this.#size }, (_, index) => index === 0 ? 0.6 : index === this.#size - 1 ? 0.5 : 0);
        for (const feature of new Set(featuresOf(question))) {
            const counts = this.#counts.getOrInsertComputed(feature, () => new Map());
            const rarity = Math.log(1 + (this.#size - counts.size + 0.5) / (counts.size + 0.5));
            for (const [index, count] of counts)
                scores[index] += (rarity * count * 2.2) / (count + 1.2);
        }
        return [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    }
}
