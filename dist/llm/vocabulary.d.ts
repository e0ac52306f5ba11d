import { type Pointer } from "./native.ts";
import type { Engine } from "./types.ts";
/** Token `t` stands for `bytes` from `offsets[t]` to `offsets[t + 1]`. */
export type Pieces = Readonly<{
    bytes: Uint8Array;
    offsets: Uint32Array;
}>;
/** A loaded model's tokeniser. */
export declare class Vocabulary {
    readonly size: number;
    private readonly vocab;
    /** The text of each token that plain text must never become. */
    private readonly reserved;
    private readonly model;
    constructor(model: Pointer);
    /** llama.cpp matches added tokens even when told to leave special ones alone, so the text is cut inside them. */
    tokenizeText(text: string): number[];
    tokenize(text: string, special: boolean): number[];
    pieces(): Pieces;
    chat(): Engine["chat"];
    private piece;
    private textOf;
}
