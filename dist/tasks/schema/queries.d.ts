import { type Query } from "../../prompt/query.ts";
import type { Answer } from "../answer.ts";
import type { Reply } from "../reader.ts";
import type { Choice, Copied, Field, Group, Path } from "./types.ts";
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
