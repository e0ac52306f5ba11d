import { type Phrase } from "../../document/layout.ts";
import type { PlacedWord } from "../../document/words.ts";
import type { Format } from "../../prompt/format.ts";
import type { Lesson } from "../sample.ts";
import type { Entry } from "./corpus.ts";
import type { Encoded } from "./encoded.ts";
import { type Reason } from "./facts.ts";
/** One window of a document, as inference cuts it, and what is taught on it. */
export type Exercise = Readonly<{
    phrases: readonly Phrase[];
    lessons: readonly Lesson[];
    encoded?: Encoded;
}>;
/** A label that is not taught. `name` is its path or its question. */
export type Untaught = Readonly<{
    id: string;
    name: string;
    reason: Reason;
}>;
/** Finds a document's labels on its pages, and shares them out among its windows. */
export declare function exercisesOf(entry: Entry, format: Format, locale?: string): Promise<{
    exercises: {
        phrases: Readonly<{
            page: number;
            row: number;
            upright: import("../../index.ts").Box;
            words: readonly PlacedWord[];
        }>[];
        lessons: Lesson[];
    }[];
    untaught: Readonly<{
        id: string;
        name: string;
        reason: Reason;
    }>[];
}>;
