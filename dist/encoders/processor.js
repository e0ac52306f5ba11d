import { Tokenizer } from "@huggingface/tokenizers";
import { enclose } from "../document/geometry.js";
import { LaytextError } from "../errors.js";
/** The share of a window that the next one repeats. */
const OVERLAP = 1 / 4;
const NOWHERE = [0, 0, 0, 0];
/** Turns words and boxes into the inputs that the processors of transformers give. */
export class Processor {
    #tokenizer;
    settings;
    constructor(settings) {
        this.settings = settings;
        this.#tokenizer = new Tokenizer(settings.tokenizer, {});
    }
    tokensOf(words, [, , width, height]) {
        const scaled = (value, side) => Math.max(0, Math.min(1000, Math.trunc(1000 * (value / side))));
        return words.flatMap(({ word, phrase }, index) => {
            const [left, top, right, bottom] = this.settings.boxes === "words" ? word.box : enclose(phrase.words.map(({ box }) => box));
            const box = [scaled(left, width), scaled(top, height), scaled(right, width), scaled(bottom, height)];
            return this.#encode(word.text).map((id) => ({ id, box, word: index }));
        });
    }
    /** Overlapping windows that together hold every token, each after the question if there is one. */
    windowsOf(tokens, question) {
        const { family, length, opening, closing } = this.settings;
        const isBert = family === "layoutlmv2";
        const end = { id: closing, box: isBert ? [1000, 1000, 1000, 1000] : NOWHERE };
        const unplaced = (id) => ({ id, box: NOWHERE });
        const asked = question === undefined ? [] : [...this.#encode(question).map(unplaced), ...(isBert ? [end] : [end, end])];
        const head = [unplaced(opening), ...asked];
        const [room, overlap] = [length - head.length - 1, Math.floor(OVERLAP * length)];
        if (room < 2 * overlap)
            throw new LaytextError("CONTEXT_OVERFLOW", "The question is too long for this model.");
        const windows = [];
        for (let first = 0; first === 0 || first + overlap < tokens.length; first += room - overlap) {
            const rows = [...head, ...tokens.slice(first, first + room), end];
            const inputs = {
                ids: Int32Array.from(rows, ({ id }) => id),
                types: Int32Array.from(rows, (_, row) => Number(isBert && asked.length > 0 && row >= head.length)),
                places: Int32Array.from(rows.keys()),
                boxes: Int32Array.from(rows.flatMap(({ box }) => box)),
            };
            windows.push({ inputs, offset: head.length, first, count: rows.length - head.length - 1 });
        }
        return windows;
    }
    #encode(text) {
        return this.#tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids;
    }
}
