import type { Box } from "../../document/types.ts";
import { type Field, type Group } from "../../tasks/schema/types.ts";
import { type Finder, type Spot } from "./finder.ts";
import { type PlacedRow } from "./rows.ts";
/** A query with its right reply, over a whole document. Without spots, or with `formed` null, it does not say. */
export type Fact = Readonly<{
    question: string;
    spots: readonly Spot[];
    key?: Box;
}> | Readonly<{
    question: string;
    formed: string | null;
    options?: readonly string[];
}> | Readonly<{
    question: string;
    columns: readonly string[];
    rows: readonly PlacedRow[];
}>;
export type Reason = "not found in the text" | "not one of the options" | "not in the schema's shape" | "ambiguous";
/** Turns one document's labels into facts, and notes each label that cannot be taught. */
export declare class Facts {
    #private;
    readonly all: Fact[];
    readonly missed: [name: string, reason: Reason][];
    private readonly finder;
    constructor(finder: Finder);
    /** Any of the answers is right. The first that is printed is taught. */
    addQuestion(question: string, answers: readonly string[]): void;
    /** Asks exactly what `extract` asks, by answering its requests from the labels. */
    addFields(root: Field<Group>, labels: object): void;
}
