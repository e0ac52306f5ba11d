import { llama } from "./native.js";
const [UNKNOWN, CONTROL, USER_DEFINED] = [1, 8, 16];
/** A loaded model's tokeniser. */
export class Vocabulary {
    size;
    vocab;
    /** The text of each token that plain text must never become. */
    reserved = new Map();
    model;
    constructor(model) {
        this.model = model;
        this.vocab = llama.model_get_vocab(model);
        this.size = llama.vocab_n_tokens(this.vocab);
        for (let token = 0; token < this.size; token++) {
            if (!(llama.vocab_get_attr(this.vocab, token) & (UNKNOWN | CONTROL | USER_DEFINED)))
                continue;
            const text = this.textOf(token);
            // Some vocabularies add single characters and runs of white space. They are text, not markup.
            if ([...text].length > 1 && text.trim())
                this.reserved.set(token, text);
        }
    }
    /** llama.cpp matches added tokens even when told to leave special ones alone, so the text is cut inside them. */
    tokenizeText(text) {
        const tokens = this.tokenize(text, false);
        for (const token of new Set(tokens)) {
            const marker = this.reserved.get(token);
            if (marker && text.includes(marker))
                return cutInside(text, marker).flatMap((part) => this.tokenizeText(part));
        }
        return tokens;
    }
    tokenize(text, special) {
        const bytes = Buffer.from(text);
        const fill = (tokens) => llama.tokenize(this.vocab, bytes, bytes.length, tokens, tokens.length, false, special);
        return Array.from(filled(Int32Array, bytes.length + 1, fill));
    }
    pieces() {
        const offsets = new Uint32Array(this.size + 1);
        const parts = Array.from({ length: this.size }, (_, token) => this.piece(token, false));
        for (const [token, part] of parts.entries())
            offsets[token + 1] = offsets[token] + part.length;
        return { bytes: Buffer.concat(parts), offsets };
    }
    chat() {
        const tokens = Array.from({ length: this.size }, (_, token) => token);
        return {
            template: llama.model_chat_template(this.model, null) ?? undefined,
            start: this.textOf(llama.vocab_bos(this.vocab)),
            end: this.textOf(llama.vocab_eos(this.vocab)),
            endTokens: tokens.filter((token) => llama.vocab_is_eog(this.vocab, token)),
        };
    }
    piece(token, special) {
        const fill = (bytes) => llama.token_to_piece(this.vocab, token, bytes, bytes.length, 0, special);
        return filled(Uint8Array, 32, fill);
    }
    textOf(token) {
        return token < 0 ? "" : Buffer.from(this.piece(token, true)).toString();
    }
}
/** Calls a C function that returns how much it wrote, or minus the room that it needs. */
function filled(Type, size, fill) {
    const array = new Type(size);
    const length = fill(array);
    return length < 0 ? filled(Type, -length, fill) : array.subarray(0, length);
}
/** Cuts after the first character of each `marker`. */
function cutInside(text, marker) {
    const [head = ""] = marker;
    const tail = marker.slice(head.length);
    return text.split(marker).map((part, i, parts) => (i > 0 ? tail : "") + part + (i < parts.length - 1 ? head : ""));
}
