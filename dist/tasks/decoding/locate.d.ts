import type { Phrase } from "../../document/layout.ts";
import type { Span, Spans } from "../../prompt/spans.ts";
import type { CopiedWord } from "./copy.ts";
import type { Pointer } from "./pointer.ts";
/** Log odds, for each line between them up to `FAR`, against two things on a page belonging together. */
export declare const LINE_APART = -1;
/** Says where in a passage the model read. Without a pointer, the question's own words stand in for it. */
export declare class Locator {
    #private;
    private readonly spans;
    private readonly pointer;
    private readonly question;
    constructor(spans: Spans, pointer: Pointer | undefined, question: string);
    /** The occurrence of a copied value. `prior` adds log odds; minus infinity rules a place out. */
    value(words: readonly CopiedWord[], prior?: (span: Span) => number): readonly Span[] | undefined;
    /** The phrase that the row with this state attends to most, given that it has to do with `value`, if there is one. */
    phrase(state: Float32Array, value?: Phrase): Phrase | undefined;
}
