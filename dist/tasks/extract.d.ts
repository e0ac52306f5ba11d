import type { Document } from "../document/types.ts";
import type { Failure } from "../errors.ts";
import type { Answer } from "./answer.ts";
import type { Reader } from "./reader.ts";
import { type Value } from "./schema/convert.ts";
import { type Issue } from "./schema/issues.ts";
import type { Plan } from "./schema/plan.ts";
import { type Input, type Output } from "./schema/types.ts";
export type { Issue, IssueCode } from "./schema/issues.ts";
export { DEFAULT_SCHEMA_LIMITS, type SchemaLimits } from "./schema/limits.ts";
export { type Plan, planSchema } from "./schema/plan.ts";
export type { Input, JsonSchema, Output, Schema } from "./schema/types.ts";
/** The shape of `T` with every key, and null wherever nothing was found. */
export type Found<T> = unknown extends T ? unknown : T extends Date | string | number | boolean | null | undefined ? Exclude<T, undefined> | null : T extends readonly (infer Item)[] ? Found<Item>[] : {
    [Key in keyof T & {}]: Found<T[Key]>;
};
type Report = Readonly<{
    /** The answer behind each value, by path, such as "items.0.amount". A list's own path holds its count of rows. */
    fields: Readonly<Record<string, Answer>>;
    issues: readonly Issue[];
}>;
/** With `ok`, `data` has passed the schema. Without, it holds what was found, before any transform or default. */
export type Extraction<T = unknown, In = T> = (Readonly<{
    ok: true;
    data: T;
}> & Report) | (Readonly<{
    ok: false;
    data: Found<In>;
}> & Report);
/** How one of many documents went. */
export type Outcome = Extraction | Readonly<{
    ok: false;
    error: Failure;
}>;
export type ExtractionOf<S> = Extraction<Output<S>, Input<S>>;
export type ExtractOptions = Readonly<{
    /** A BCP 47 tag, such as "en-GB", that settles separators, the order of dates and signs such as "$". */
    locale?: string;
    /** Called once for each entry of `fields` as it is read, with its typed value before the schema has judged it. */
    onField?: (path: string, answer: Answer, value: Value) => void;
}>;
/** Reads a plan's fields from a document, types them and lets the schema judge the result. */
export declare function extract<T, In>(plan: Plan<T, In>, document: Document, read: Reader, options?: ExtractOptions): Promise<Extraction<T, In>>;
