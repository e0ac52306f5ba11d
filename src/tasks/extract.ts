import type { Document } from "../document/types.ts";
import type { Failure } from "../errors.ts";
import type { Answer } from "./answer.ts";
import type { Reader, Reply } from "./reader.ts";
import { mayYield, settleRivals } from "./rivals.ts";
import { assemble, type Finding } from "./schema/assemble.ts";
import { convert, type Value } from "./schema/convert.ts";
import { type Issue, schemaIssue } from "./schema/issues.ts";
import type { Plan } from "./schema/plan.ts";
import { type Request, requestsFor, type Sink } from "./schema/queries.ts";
import { type Input, nameOf, type Output, type Path } from "./schema/types.ts";
import { parsersFor } from "./values/parsers.ts";

export type { Issue, IssueCode } from "./schema/issues.ts";
export { DEFAULT_SCHEMA_LIMITS, type SchemaLimits } from "./schema/limits.ts";
export { type Plan, planSchema } from "./schema/plan.ts";
export type { Input, JsonSchema, Output, Schema } from "./schema/types.ts";

/** The shape of `T` with every key, and null wherever nothing was found. */
export type Found<T> = unknown extends T
  ? unknown
  : T extends Date | string | number | boolean | null | undefined
    ? Exclude<T, undefined> | null
    : T extends readonly (infer Item)[]
      ? Found<Item>[]
      : { [Key in keyof T & {}]: Found<T[Key]> };

type Report = Readonly<{
  /** The answer behind each value, by path, such as "items.0.amount". A list's own path holds its count of rows. */
  fields: Readonly<Record<string, Answer>>;
  issues: readonly Issue[];
}>;

/** With `ok`, `data` has passed the schema. Without, it holds what was found, before any transform or default. */
export type Extraction<T = unknown, In = T> =
  (Readonly<{ ok: true; data: T }> & Report) | (Readonly<{ ok: false; data: Found<In> }> & Report);

/** How one of many documents went. */
export type Outcome = Extraction | Readonly<{ ok: false; error: Failure }>;

export type ExtractionOf<S> = Extraction<Output<S>, Input<S>>;

export type ExtractOptions = Readonly<{
  /** A BCP 47 tag, such as "en-GB", that settles separators, the order of dates and signs such as "$". */
  locale?: string;
  /** Called once for each entry of `fields` as it is read, with its typed value before the schema has judged it. */
  onField?: (path: string, answer: Answer, value: Value) => void;
}>;

/** Reads a plan's fields from a document, types them and lets the schema judge the result. */
export async function extract<T, In>(
  plan: Plan<T, In>,
  document: Document,
  read: Reader,
  options: ExtractOptions = {},
): Promise<Extraction<T, In>> {
  const { found, input, complete, ...report } = assemble(plan.root, [], await find(plan, document, read, options));
  const fields = Object.fromEntries(report.fields);
  const verdict = await plan.validate(input);
  // The verdict alone is not enough: a schema that coerces makes a value out of a missing one.
  if (complete && !verdict.issues) return { ok: true, data: verdict.value, fields, issues: report.issues };

  const own = report.issues.filter(({ code }) => code !== "DEFAULT_USED");
  const explained = new Set(own.map(({ path }) => path));
  const others = Array.from(verdict.issues ?? [], (complaint) => schemaIssue(complaint, plan.vendor));
  const issues = [...own, ...others.filter(({ path }) => !explained.has(path))];
  return { ok: false, data: found as Found<In>, fields, issues };
}

async function find({ root }: Plan, document: Document, read: Reader, { locale, onField }: ExtractOptions) {
  const parsers = parsersFor(document, locale);
  const findings = new Map<string, Finding>();
  const record = (path: Path, finding: Finding) => {
    findings.set(nameOf(path), finding);
    onField?.(nameOf(path), finding.answer, finding.value);
  };
  const sink: Sink = {
    value: (path, field, answer) => record(path, { ...convert(field, answer.text, path, parsers), answer }),
    list: (path, length, confidence) =>
      record(path, {
        value: length,
        answer: { text: length > 0 ? String(length) : null, confidence, evidence: [], derived: true },
      }),
  };
  let requests = requestsFor(root, sink);
  while (requests.length > 0) requests = await round(requests, read);
  return findings;
}

/** One pass over the document. Gives the requests that its replies raise. */
async function round(requests: readonly Request[], read: Reader): Promise<Request[]> {
  const raised: Request[][] = [];
  const take = (index: number, reply: Reply) => {
    raised[index] ??= requests[index]!.take(reply);
  };
  const replies = await read(
    requests.map(({ query }) => query),
    (index, reply) => mayYield(reply) || take(index, reply),
  );
  for (const [index, reply] of settleRivals(replies).entries()) take(index, reply);
  return raised.flat();
}
