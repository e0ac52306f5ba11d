import { LaytextError } from "../../errors.js";
/** One query's tokens after a document. Guessed tokens are evaluated in the same batch, and kept if they come true. */
export class Branch {
    /** The hidden state one position before the first reply, from which the pointer finds the value's label. */
    cue;
    #start;
    #unread = [];
    #step;
    #guessed = [];
    sequence;
    options;
    constructor(sequence, options) {
        this.sequence = sequence;
        this.options = options;
        this.#start = sequence.length;
    }
    /** The positions written so far. */
    get length() {
        return this.sequence.length - this.#guessed.length + this.#unread.length - this.#start;
    }
    write(tokens) {
        for (const token of tokens) {
            if (this.#guessed[0]?.token === token) {
                this.#step = this.#guessed.shift().step;
                continue;
            }
            this.sequence.truncate(this.sequence.length - this.#guessed.length);
            [this.#guessed, this.#step] = [[], undefined];
            this.#unread.push(token);
        }
    }
    /** Forgets everything, as if just forked. */
    clear() {
        this.sequence.truncate(this.#start);
        [this.#unread, this.#guessed, this.#step] = [[], [], undefined];
    }
    /** The prediction after what has been written. `guess` is asked only if the model must run. */
    async next(guess) {
        if (this.#step)
            return this.#step;
        const { room, stateWidth, score, signal } = this.options;
        if (this.length > room) {
            throw new LaytextError("CONTEXT_OVERFLOW", `A reply outgrew its ${room} positions. Ask for fewer columns at once.`);
        }
        const [known, guessed] = [this.#unread, guess?.()?.slice(0, room - this.length) ?? []];
        this.#unread = [];
        const options = { predictions: guessed.length + 1, states: stateWidth > 0, score, signal };
        const { predictions, states } = await this.sequence.append([...known, ...guessed], options);
        const stateAt = (row) => states.subarray(row * stateWidth, (row + 1) * stateWidth);
        const steps = predictions.map((prediction, index) => ({ ...prediction, state: stateAt(known.length - 1 + index) }));
        this.cue ??= stateAt(known.length - 2);
        this.#guessed = guessed.map((token, index) => ({ token, step: steps[index + 1] }));
        this.#step = steps[0];
        return this.#step;
    }
}
/** The probability that the next token is one of `tokens`, as far as they are among the likeliest. */
export function chanceOf(step, tokens) {
    const add = (sum, token, rank) => tokens.includes(token) ? sum + Math.exp(step.logProbabilities[rank]) : sum;
    return Math.min(1, step.tokens.reduce(add, 0));
}
