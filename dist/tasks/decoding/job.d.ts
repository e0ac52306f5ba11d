import { type Format } from "../../prompt/format.js";
import type { Query } from "../../prompt/query.js";
import type { Spans } from "../../prompt/spans.js";
import type { Branch } from "./branch.js";
import { type Finding, type Table } from "./finding.js";
import type { Pointer } from "./pointer.js";
export type Extras = Readonly<{
    /** Also find the phrase that the model looked at. */
    explain?: boolean;
    /** Also let the model write each value's box. */
    coordinates?: boolean;
    /** A value is read even where the model would say that there is none. */
    present?: boolean;
    /** A choice must be one of its options, and needs no evidence. */
    forced?: boolean;
}>;
/** A query as tokens, ready to be decoded after any passage. */
export type Job<Result = Finding | Table> = Readonly<{
    /** The most positions that its branch takes. */
    room: number;
    /** The tokens whose probability its branch must report. */
    score?: readonly number[];
    run(branch: Branch, spans: Spans, pointer: Pointer | undefined): Promise<Result>;
}>;
export declare function jobOf(query: Query, format: Format, extras: Extras): Promise<Job>;
