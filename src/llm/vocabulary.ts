import { llama, type Pointer } from "./native.ts";
import type { Engine } from "./types.ts";

const [UNKNOWN, CONTROL, USER_DEFINED] = [1, 8, 16];

/** Token `t` stands for `bytes` from `offsets[t]` to `offsets[t + 1]`. */
export type Pieces = Readonly<{ bytes: Uint8Array; offsets: Uint32Array }>;

/** A loaded model's tokeniser. */
export class Vocabulary {
  readonly size: number;
  private readonly vocab: Pointer;
  /** The text of each token that plain text must never become. */
  private readonly reserved = new Map<number, string>();
  private readonly model: Pointer;

  constructor(model: Pointer) {
    this.model = model;
    this.vocab = llama.model_get_vocab(model);
    this.size = llama.vocab_n_tokens(this.vocab);
    for (let token = 0; token < this.size; token++) {
      if (!(llama.vocab_get_attr(this.vocab, token) & (UNKNOWN | CONTROL | USER_DEFINED))) continue;
      const text = this.textOf(token);
      // Some vocabularies add single characters and runs of white space. They are text, not markup.
      if ([...text].length > 1 && text.trim()) this.reserved.set(token, text);
    }
  }

  /** llama.cpp matches added tokens even when told to leave special ones alone, so the text is cut inside them. */
  tokenizeText(text: string): number[] {
    const tokens = this.tokenize(text, false);
    for (const token of new Set(tokens)) {
      const marker = this.reserved.get(token);
      if (marker && text.includes(marker)) return cutInside(text, marker).flatMap((part) => this.tokenizeText(part));
    }
    return tokens;
  }

  tokenize(text: string, special: boolean): number[] {
    const bytes = Buffer.from(text);
    const fill = (tokens: Int32Array) =>
      llama.tokenize(this.vocab, bytes, bytes.length, tokens, tokens.length, false, special);
    return Array.from(filled(Int32Array, bytes.length + 1, fill));
  }

  pieces(): Pieces {
    const offsets = new Uint32Array(this.size + 1);
    const parts = Array.from({ length: this.size }, (_, token) => this.piece(token, false));
    for (const [token, part] of parts.entries()) offsets[token + 1] = offsets[token]! + part.length;
    return { bytes: Buffer.concat(parts), offsets };
  }

  chat(): Engine["chat"] {
    const tokens = Array.from({ length: this.size }, (_, token) => token);
    return {
      template: llama.model_chat_template(this.model, null) ?? undefined,
      start: this.textOf(llama.vocab_bos(this.vocab)),
      end: this.textOf(llama.vocab_eos(this.vocab)),
      endTokens: tokens.filter((token) => llama.vocab_is_eog(this.vocab, token)),
    };
  }

  private piece(token: number, special: boolean): Uint8Array {
    const fill = (bytes: Uint8Array) => llama.token_to_piece(this.vocab, token, bytes, bytes.length, 0, special);
    return filled(Uint8Array, 32, fill);
  }

  private textOf(token: number): string {
    return token < 0 ? "" : Buffer.from(this.piece(token, true)).toString();
  }
}

/** Calls a C function that returns how much it wrote, or minus the room that it needs. */
function filled<T extends Int32Array | Uint8Array>(
  Type: new (size: number) => T,
  size: number,
  fill: (array: T) => number,
): T {
  const array = new Type(size);
  const length = fill(array);
  return length < 0 ? filled(Type, -length, fill) : (array.subarray(0, length) as T);
}

/** Cuts after the first character of each `marker`. */
function cutInside(text: string, marker: string): string[] {
  const [head = ""] = marker;
  const tail = marker.slice(head.length);
  return text.split(marker).map((part, i, parts) => (i > 0 ? tail : "") + part + (i < parts.length - 1 ? head : ""));
}
