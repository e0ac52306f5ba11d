import { type Query } from "../../prompt/query.js";
import type { Answer } from "../answer.js";
import type { Reply } from "../reader.js";
import type { Choice, Copied, Field, Group, Path } from "./types.js";
/** Where answers go. */
export type Sink = Readonly<{
    value(path: Path, field: Field<Copied | Choice>, answer: Answer): void;
    list(path: Path, length: number, confidence: number): void;
}>;
/** A query, and what to do with its reply. That may raise queries for a further round. */
export type Request = Readonly<{
    query: Query;
    take(reply: Reply): Request[];
}>;
/** The first round of queries for a schema. */
export declare function requestsFor(root: Field<Group>, sink: Sink): Request[];
