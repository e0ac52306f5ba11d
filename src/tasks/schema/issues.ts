import type { StandardSchemaV1 } from "@standard-schema/spec";
import { nameOf, type Path } from "./types.ts";

/** Codes are stable; `docs/extraction.md` explains each. */
export type IssueCode =
  "MISSING_VALUE" | "UNREADABLE_VALUE" | "AMBIGUOUS_VALUE" | "INVALID_VALUE" | "SUM_MISMATCH" | "DEFAULT_USED";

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

export const issue = (code: IssueCode, path: Path, message: string): Issue => ({ code, path: nameOf(path), message });

/** A validator's complaint as an issue. A zod refinement marks a sum with `params: { code: "SUM_MISMATCH" }`. */
export function schemaIssue(found: StandardSchemaV1.Issue, vendor: string): Issue {
  const path = Array.from(found.path ?? [], (step) => String(typeof step === "object" ? step.key : step));
  if (vendor !== "zod")
    return { ...issue("INVALID_VALUE", path, "The value does not pass the schema."), detail: found.message };
  const { params } = found as { params?: { code?: unknown } };
  return issue(params?.code === "SUM_MISMATCH" ? "SUM_MISMATCH" : "INVALID_VALUE", path, found.message);
}
