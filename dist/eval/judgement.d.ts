import type { Answer } from "../tasks/answer.ts";
import type { Scalar } from "./compare.ts";
/** What was asked: a question, a field outside any list, a cell of a list, or the document's class. */
export type Kind = "questions" | "fields" | "cells" | "classes";
/** One answer beside its label. */
export type Judgement = Readonly<{
    kind: Kind;
    /** The question, or the field's path with `*` for each place in a list: `items.*.amount`. */
    name: string;
    /** The accepted answers. There are none where the document does not say. */
    expected: readonly Scalar[];
    value: Scalar | null;
    /** From 0 to 1. Only 1 is right. */
    score: number;
}> & Partial<Answer>;
