import { containsCentre } from "../../document/geometry.js";
import { isIsoDate } from "../../eval/compare.js";
import { convert } from "../../tasks/schema/convert.js";
import { fold, plain, prefer } from "../../tasks/values/text.js";
export const spell = (spot) => spot.map((atom, nth) => (nth > 0 && atom.word !== spot[nth - 1].word ? ` ${atom.text}` : atom.text)).join("");
/** The most atoms that a typed value is printed in. */
const LONGEST = { number: 6, date: 9, time: 7, "date-time": 18, currency: 3 };
/** A value that wraps goes on within this many lines. */
const WRAP_ROWS = 4;
const squeezed = (text) => fold(plain(text)).replaceAll(" ", "");
const lettersAndDigits = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
function atomsOf(spans) {
    const atoms = [];
    for (const [index, { word, phrase }] of spans.passage.words.entries()) {
        for (let from = 0, to = 0; to < Buffer.byteLength(word.text); from = to) {
            to += 1 + spans.rest({ word: index, from, to: from + 1 }).length;
            const text = word.text.slice(...spans.indices({ word: index, from, to }));
            atoms.push({ index: atoms.length, text, folded: squeezed(text), word, phrase });
        }
    }
    return atoms;
}
function typeOf(label, type) {
    if (type === "integer" || (type === "text" && String(Number(label)) === String(label)))
        return "number";
    if (type === "date-object" || (type === "text" && isIsoDate(label)))
        return "date";
    return type === "text" ? undefined : type;
}
/** Finds where a document prints the values that it is labelled with. */
export class Finder {
    #atoms;
    #byValue = new Map();
    #wraps = new Map();
    parsers;
    /** `spans` covers the whole document. */
    constructor(spans, parsers) {
        this.parsers = parsers;
        this.#atoms = atomsOf(spans);
    }
    /** In reading order. Text is matched without case, accents and spaces; a typed value by what extraction reads. */
    find(label, type) {
        const [text, typed] = [squeezed(String(label)), typeOf(label, type)];
        const attempts = [
            () => (type === "text" && typeof label === "string" ? this.#spelt(text, (folded) => folded) : []),
            () => (typed ? this.#meaning(label, typed) : []),
            // Punctuation is no part of a name, but it is of a number.
            () => (type === "text" && /\p{L}{3}/u.test(text) ? this.#spelt(lettersAndDigits(text), lettersAndDigits) : []),
        ];
        const spots = attempts.reduce((found, attempt) => (found.length > 0 ? found : attempt()), []);
        return prefer(spots, (spot) => !/[\p{L}\p{N}]/u.test(this.#restOfWords(spot)));
    }
    /** The words of a page whose centres lie in these boxes. */
    within(page, boxes) {
        return this.#atoms.filter(({ word, phrase }) => phrase.page === page && boxes.some((box) => containsCentre(box, word.box)));
    }
    /** The text that leads up to a spot, where its key is likely to be. */
    before([first], count) {
        return spell(this.#atoms.slice(Math.max(0, first.index - count), first.index));
    }
    #spelt(wanted, key) {
        const starts = this.#atoms.filter(({ folded }) => key(folded) && wanted.startsWith(key(folded)));
        const open = starts.map((atom) => ({ atom, at: 0 })).reverse();
        const [spots, seen] = [[], new Set()];
        for (let path = open.pop(); path; path = open.pop()) {
            const { atom, at } = path;
            const piece = key(atom.folded);
            if (!wanted.startsWith(piece, at) || seen.has(`${atom.index} ${at}`))
                continue;
            seen.add(`${atom.index} ${at}`);
            if (at + piece.length < wanted.length) {
                for (const next of this.#after(atom).toReversed())
                    open.push({ atom: next, at: at + piece.length, previous: path });
                continue;
            }
            const spot = [];
            for (let step = path; step; step = step.previous)
                spot.push(step.atom);
            spots.push(spot.reverse());
        }
        return spots;
    }
    /** The next atom, and at the end of a phrase also the first of each phrase just below it. */
    #after(atom) {
        const { index, phrase } = atom;
        const next = this.#atoms[index + 1];
        if (!next || next.phrase === phrase)
            return next ? [next] : [];
        if (this.#wraps.has(atom))
            return this.#wraps.get(atom);
        const found = [next];
        for (let at = index + 2; this.#atoms[at]?.phrase.page === phrase.page; at++) {
            const other = this.#atoms[at].phrase;
            if (other.row > phrase.row + WRAP_ROWS)
                break;
            const sameColumn = other.upright[0] < phrase.upright[2] && phrase.upright[0] < other.upright[2];
            if (sameColumn && other !== this.#atoms[at - 1].phrase)
                found.push(this.#atoms[at]);
        }
        this.#wraps.set(atom, found);
        return found;
    }
    #meaning(label, type) {
        if (!this.#byValue.has(type))
            this.#byValue.set(type, this.#index(type));
        const isPlain = type === "number" ? Number.isFinite(Number(label)) : isIsoDate(label);
        const wanted = isPlain ? [type === "number" ? Number(label) : label] : this.#readings(String(label), type);
        return this.#byValue.get(type).get(wanted[0] ?? label) ?? [];
    }
    #readings(text, type) {
        const { value, issue } = convert({ kind: "copied", type }, text, [], this.parsers);
        return value === null ? (issue?.readings ?? []) : [value];
    }
    /** For each value of a type, the shortest runs of atoms on one line that read as it. */
    #index(type) {
        const index = new Map();
        for (const last of this.#atoms) {
            for (let from = last.index; from > last.index - LONGEST[type]; from--) {
                const phrase = this.#atoms[from]?.phrase;
                if (phrase?.row !== last.phrase.row || phrase.page !== last.phrase.page)
                    break;
                if (type === "number" && phrase !== last.phrase)
                    break;
                const spot = this.#atoms.slice(from, last.index + 1);
                if (type !== "currency" && (!/\d/.test(spell(spot)) || (type === "number" && this.#isPart(spot))))
                    continue;
                for (const value of this.#readings(spell(spot), type)) {
                    const spots = index.getOrInsert(value, []);
                    if ((spots.at(-1)?.[0]?.index ?? -1) < from)
                        spots.push(spot);
                }
            }
        }
        return index;
    }
    /** Whether digits go on beyond the spot, as in a date, a time or a phone number. */
    #isPart(spot) {
        const end = spot.at(-1).index + 1;
        const [before, after] = [
            spell(this.#atoms.slice(Math.max(0, spot[0].index - 2), end)),
            spell(this.#atoms.slice(end - 1, end + 2)),
        ];
        return /\d[/:-]\d/.test(before) || /\d[/:-]\d/.test(after);
    }
    /** The neighbouring atoms that belong to the spot's first and last words. */
    #restOfWords(spot) {
        const neighbour = (atom, step) => {
            const other = this.#atoms[atom.index + step];
            return other?.word === atom.word ? other.text : "";
        };
        return neighbour(spot[0], -1) + neighbour(spot.at(-1), 1);
    }
}
