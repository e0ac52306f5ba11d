import type { Query } from "../prompt/query.js";
import type { Answer } from "./answer.js";

/**
 * "value" and "choice" queries give kind "value"; a choice's text is one of its options or null, with `derived`.
 * Every row has one answer for each column.
 */
export type Reply =
  | Readonly<{ kind: "value"; answer: Answer }>
  | Readonly<{ kind: "rows"; rows: readonly (readonly Answer[])[]; confidence: number }>;

/** Puts queries to one document in one pass; replies come in the queries' order. `onReply` fires as each is ready. */
export type Reader = (queries: readonly Query[], onReply?: (index: number, reply: Reply) => void) => Promise<Reply[]>;
