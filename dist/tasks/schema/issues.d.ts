import type { StandardSchemaV1 } from "@standard-schema/spec";
import { type Path } from "./types.ts";
/** Codes are stable; `docs/extraction.md` explains each. */
export type IssueCode = "MISSING_VALUE" | "UNREADABLE_VALUE" | "AMBIGUOUS_VALUE" | "INVALID_VALUE" | "SUM_MISMATCH" | "DEFAULT_USED";
export type Issue = Readonly<{
    code: IssueCode;
    /** As in `fields`, such as "items.0.amount". Empty for the data as a whole. */
    path: string;
    /** Safe to log: it does not quote the document. */
    message: string;
    /** With `AMBIGUOUS_VALUE`, what the printed text can mean. */
    readings?: readonly (string | number)[];
    /** With `INVALID_VALUE`, the message of a library other than zod, which may quote the value. */
    detail?: string;
}>;
export declare const issue: (code: IssueCode, path: Path, message: string) => Issue;
/** A validator's complaint as an issue. A zod refinement marks a sum with `params: { code: "SUM_MISMATCH" }`. */
export declare function schemaIssue(found: StandardSchemaV1.Issue, vendor: string): Issue;
