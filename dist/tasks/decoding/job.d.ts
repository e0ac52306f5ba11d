import { type Format } from "../../prompt/format.ts";
import type { Query } from "../../prompt/query.ts";
import type { Spans } from "../../prompt/spans.ts";
import type { Branch } from "./branch.ts";
import { type Finding, type Table } from "./finding.ts";
import type { Pointer } from "./pointer.ts";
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
