import type { Phrase } from "../document/layout.ts";
import type { Box } from "../document/types.ts";
import type { PlacedWord } from "../document/words.ts";
import type { Tokenizer } from "../llm/types.ts";
import type { Query } from "./query.ts";
/** One position: a token, a box for the projector, or an embedding. */
export type Position = number | Box | Float32Array;
/** What a document's pages are like, for models that were trained on more than their words. */
export type Sheets = Readonly<{
    /** The whole of a page. */
    frameOf(page: number): Box;
    /** A page's picture, squeezed into a square of RGB bytes. */
    pictureOf(page: number, side: number): Promise<Uint8Array>;
}>;
/** How a model that explains itself or gives boxes in its own words is asked to, and how its reply is read. */
export type Prose = Readonly<{
    query(query: Query, explain: boolean): Promise<number[]>;
    /** The value, its box and the region that it was read from, as shares of the frame. */
    parse(reply: string): Readonly<{
        text: string;
        box?: Box;
        region?: Box;
    }>;
}>;
export type PassageWord = Readonly<{
    word: PlacedWord;
    phrase: Phrase;
    /** Where its tokens begin among the passage's positions. */
    start: number;
    tokens: readonly number[];
}>;
/** Phrases as the model reads them. Every query about them is a branch that follows `positions`. */
export type Passage = Readonly<{
    positions: readonly Position[];
    words: readonly PassageWord[];
    /** By page number, the area that its boxes are shares of. */
    frames: ReadonlyMap<number, Box>;
}>;
/** The tokens that give a reply its structure. None can occur in a word of a document. */
export type Marks = Readonly<{
    /** Any of these ends a value. The first is the one that is written. */
    end: readonly number[];
    /** In place of a value or a row: the document does not say, or has no more. The first is written. */
    absent: readonly number[];
    /** Begins a row. */
    row: number;
    /** Begins an answer that is formed, not copied, in formats that have such a mark. */
    formed?: number;
}>;
/** How one kind of model is spoken to. */
export interface Format {
    readonly tokenizer: Tokenizer;
    readonly marks: Marks;
    passage(phrases: readonly Phrase[], sheets?: Sheets): Promise<Passage>;
    /** A branch, up to where the model replies. */
    query(query: Query): Promise<number[]>;
    /** What is written before a cell of the named column. */
    cell(column: string): Promise<number[]>;
    /** What is written for a cell that the document leaves empty. */
    readonly emptyCell: readonly number[];
    /** What follows a value to make the model write its box, in formats that have it. */
    readonly boxCue?: readonly number[];
    readonly prose?: Prose;
    dispose?(): Promise<void>;
}
/** A caller's text on one line, so that it cannot pose as a part of the prompt. */
export declare const oneLine: (text: string) => string;
export declare function tokensOf(tokenizer: Tokenizer, text: string): Promise<number[]>;
/** Each word on its own after a space, so that an answer copies the very tokens that the page has. */
export declare function tokenizeWords(tokenizer: Tokenizer, words: readonly string[]): Promise<number[][]>;
