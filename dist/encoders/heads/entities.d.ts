import { type Query } from "../../prompt/query.ts";
import { type Finding, type Table } from "../../tasks/decoding/finding.ts";
import type { EncodedPage } from "../encoder.ts";
export type Entity = Readonly<{
    kind: string;
    finding: Finding;
}>;
/** A page's entities in reading order, and for each kind the highest chance that any word had of being one. */
export type Labelled = Readonly<{
    entities: readonly Entity[];
    nearest: ReadonlyMap<string, number>;
}>;
/** Joins words into entities by BIO or BIOES tags. A word takes the label of its first token. */
export declare function entitiesOf(page: EncodedPage, logits: readonly Float32Array[], labels: readonly string[]): Labelled;
/** The kind that each of a query's values is. A column may go by its own name, or by its list's and its own. */
export declare function kindsAsked(query: Query, labels: readonly string[]): string[];
/** A value is the surest entity of its kind. A list has them all, and begins a row wherever a column comes again. */
export declare function replyTo(query: Query, kinds: readonly string[], pages: readonly Labelled[]): Finding | Table;
