import type { Phrase } from "../../document/layout.ts";
import type { Box } from "../../document/types.ts";
import { type PlacedWord } from "../../document/words.ts";
import type { Span, Spans } from "../../prompt/spans.ts";
/** All or part of a word that an answer copies or rests on. `whole` is the same object in every window. */
export type Cited = Readonly<{
    phrase: Phrase;
    whole: PlacedWord;
    word: PlacedWord;
}>;
/** One value as the model gave it in one passage. */
export type Finding = Readonly<{
    text: string | null;
    /** The model's own probability of this reply, before calibration. */
    probability: number;
    cited: readonly Cited[];
    derived?: true;
    /** The phrase that the model looked at to find it, if that was asked for. */
    attended?: Phrase;
    /** The box that the model wrote, on the displayed page, if that was asked for. */
    written?: Box;
}>;
export type Table = Readonly<{
    rows: readonly (readonly Finding[])[];
    probability: number;
}>;
export declare const absent: (probability: number) => Finding;
export declare function copied(spans: Spans, found: readonly Span[], probability: number): Finding;
export declare function formed(text: string, support: Phrase | undefined, probability: number): Finding;
