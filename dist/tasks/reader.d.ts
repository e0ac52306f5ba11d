import type { Document } from "../document/types.ts";
import type { Backend } from "../llm/types.ts";
import type { Sheets } from "../prompt/format.ts";
import type { Query } from "../prompt/query.ts";
import type { Answer } from "./answer.ts";
import type { CheckedOptions } from "./options.ts";
/**
 * "value" and "choice" queries give kind "value"; a choice's text is one of its options or null, with `derived`.
 * Every row has one answer for each column.
 */
export type Reply = Readonly<{
    kind: "value";
    answer: Answer;
}> | Readonly<{
    kind: "rows";
    rows: readonly (readonly Answer[])[];
    confidence: number;
}>;
/** Puts queries to one document in one pass; replies come in the queries' order. `onReply` fires as each is ready. */
export type Reader = (queries: readonly Query[], onReply?: (index: number, reply: Reply) => void) => Promise<Reply[]>;
export type ReaderOptions = CheckedOptions & Readonly<{
    sheets: Sheets;
    /** A choice must be one of its options, and is made from the document's beginning. */
    forced?: boolean;
}>;
/** A loaded model of any family. */
export interface Runner {
    readonly backend: Backend;
    /** False once it has crashed, and another must be started. */
    readonly alive: boolean;
    reader(document: Document, options: ReaderOptions): Promise<Reader>;
    dispose(): Promise<void>;
}
