import type { Answer } from "../answer.ts";
import type { Converted } from "./convert.ts";
import { type Issue } from "./issues.ts";
import { type Field, type Path } from "./types.ts";
/** What was read for a path. A list's value is its length. */
export type Finding = Converted & Readonly<{
    answer: Answer;
}>;
/** The findings under one field, put into the schema's shape. */
export type Assembly = Readonly<{
    /** What was found, and null elsewhere. */
    found: unknown;
    /** The same as the schema should see it: `undefined` for an absent value that may not be null. */
    input: unknown;
    /** Whether the document has anything for it. */
    present: boolean;
    /** Whether it has every value that it requires. */
    complete: boolean;
    fields: readonly (readonly [name: string, Answer])[];
    issues: readonly Issue[];
}>;
export declare function assemble(field: Field, path: Path, findings: ReadonlyMap<string, Finding>): Assembly;
