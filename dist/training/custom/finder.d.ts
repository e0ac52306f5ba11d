import type { Phrase } from "../../document/layout.ts";
import type { Box } from "../../document/types.ts";
import type { PlacedWord } from "../../document/words.ts";
import { type Scalar } from "../../eval/compare.ts";
import type { Spans } from "../../prompt/spans.ts";
import type { ValueType } from "../../tasks/schema/types.ts";
import type { Parsers } from "../../tasks/values/parsers.ts";
/** The smallest piece that an answer can copy. `index` counts them in reading order. */
export type Atom = Readonly<{
    index: number;
    text: string;
    folded: string;
    word: PlacedWord;
    phrase: Phrase;
}>;
/** One place where a value is printed. */
export type Spot = readonly Atom[];
export declare const spell: (spot: Spot) => string;
/** Finds where a document prints the values that it is labelled with. */
export declare class Finder {
    #private;
    private readonly parsers;
    /** `spans` covers the whole document. */
    constructor(spans: Spans, parsers: Parsers);
    /** In reading order. Text is matched without case, accents and spaces; a typed value by what extraction reads. */
    find(label: Scalar, type: ValueType): readonly Spot[];
    /** The words of a page whose centres lie in these boxes. */
    within(page: number, boxes: readonly Box[]): Spot;
    /** The text that leads up to a spot, where its key is likely to be. */
    before([first]: Spot, count: number): string;
}
