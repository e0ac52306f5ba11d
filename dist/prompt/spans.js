export const toBytes = (text) => Buffer.from(text).toString("latin1");
export const fromBytes = (bytes) => Buffer.from(bytes, "latin1").toString();
export const bytesOf = (tokenizer, token) => Buffer.from(tokenizer.piece(token)).toString("latin1");
/** What a value never starts or ends inside: a number, a run of cased letters, or one character with its marks. */
const ATOM = /\d+(?:[.,'’]\d+)*|(?:\p{Lu}\p{M}*)+(?:\p{Ll}\p{M}*)*|(?:\p{Ll}\p{M}*)+|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;
/** The places in a passage that a value can be copied from. */
export class Spans {
    #bytes;
    #ends;
    /** The empty span at the start of every atom, by the byte that follows it. */
    #starts = new Map();
    passage;
    tokenizer;
    constructor(passage, tokenizer) {
        this.passage = passage;
        this.tokenizer = tokenizer;
        this.#bytes = passage.words.map(({ word }) => toBytes(word.text));
        this.#ends = passage.words.map(({ word }, index) => {
            const ends = new Set();
            let offset = 0;
            for (const [atom] of word.text.matchAll(ATOM)) {
                const first = this.#bytes[index][offset];
                if (!this.#starts.has(first))
                    this.#starts.set(first, []);
                this.#starts.get(first).push({ word: index, from: offset, to: offset });
                offset += Buffer.byteLength(atom);
                ends.add(offset);
            }
            return ends;
        });
    }
    /** The spans that spell `bytes`, whether or not a value may end where they do. */
    beginning(bytes) {
        return this.extend(this.#starts.get(bytes[0] ?? "") ?? [], bytes);
    }
    /** Those of `spans` that go on with `bytes`, grown by them. */
    extend(spans, bytes) {
        return spans
            .filter((span) => this.#bytes[span.word].startsWith(bytes, span.to))
            .map((span) => ({ ...span, to: span.to + bytes.length }));
    }
    mayEnd(span) {
        return this.#ends[span.word].has(span.to);
    }
    /** Every place where `bytes` is printed as a word or a separable part of one. */
    occurrences(bytes) {
        return this.beginning(bytes).filter((span) => this.mayEnd(span));
    }
    /** What follows the span up to the next place where a value may end. */
    rest(span) {
        const end = [...this.#ends[span.word]].find((offset) => offset >= span.to);
        return this.#bytes[span.word].slice(span.to, end);
    }
    isWhole(span) {
        return span.from === 0 && span.to === this.#bytes[span.word].length;
    }
    wordOf(span) {
        return this.passage.words[span.word];
    }
    /** The span's start and end as indices into its word's text. */
    indices(span) {
        const index = (offset) => fromBytes(this.#bytes[span.word].slice(0, offset)).length;
        return [index(span.from), index(span.to)];
    }
    /** The position that follows the span in the passage, unless the span ends inside one of the passage's tokens. */
    positionAfter(span) {
        const { start, tokens } = this.wordOf(span);
        let end = -1;
        const last = tokens.findIndex((token) => {
            end += this.tokenizer.piece(token).length;
            return end >= span.to;
        });
        return end === span.to ? start + last + 1 : undefined;
    }
    /** For each of the tokens that spell the span after a space, the position in the passage that it copies. */
    sources(span, spelling) {
        const { start, tokens } = this.wordOf(span);
        const size = (token) => this.tokenizer.piece(token).length;
        // Both spellings begin with a space, which lies at offset -1.
        let [index, end, offset] = [0, size(tokens[0]) - 1, -1];
        return spelling.map((token) => {
            while (end <= span.from + Math.max(offset, 0) && index < tokens.length - 1)
                end += size(tokens[++index]);
            offset += size(token);
            return start + index;
        });
    }
}
