import type { StandardSchemaV1, StandardTypedV1 } from "@standard-schema/spec";
import type { FromSchema, JSONSchema } from "json-schema-to-ts";
import type { Pattern } from "./patterns.ts";
/** A zod 4 schema, any Standard Schema that gives JSON Schema, or plain JSON Schema. */
export type Schema = StandardTypedV1 | JsonSchema;
export type JsonSchema = Readonly<Record<string, unknown>>;
/** What a schema gives once it has passed. A JSON Schema has a type where it is a literal or `as const`. */
export type Output<S> = S extends StandardTypedV1 ? StandardTypedV1.InferOutput<S> : JsonType<S>;
/** What a schema takes, before its transforms and defaults. */
export type Input<S> = S extends StandardTypedV1 ? StandardTypedV1.InferInput<S> : JsonType<S>;
type JsonType<S> = S extends JSONSchema ? FromSchema<S> : unknown;
export type Validate<T> = StandardSchemaV1.Props<unknown, T>["validate"];
export type Option = string | number | boolean;
/** How copied text becomes a value. "date" is an ISO string, "date-object" a `Date`. */
export type ValueType = "text" | "number" | "integer" | "date" | "date-object" | "time" | "date-time" | "currency";
export type Copied = Readonly<{
    kind: "copied";
    type: ValueType;
    pattern?: Pattern;
}>;
/** `options` maps what the model is offered to the value that it stands for. */
export type Choice = Readonly<{
    kind: "choice";
    options: ReadonlyMap<string, Option>;
}>;
export type Group = Readonly<{
    kind: "group";
    fields: ReadonlyMap<string, Field>;
}>;
export type List = Readonly<{
    kind: "list";
    item: Field;
}>;
export type Field<Shape = Copied | Choice | Group | List> = Shape & Readonly<{
    description?: string;
    nullable: boolean;
    optional: boolean;
    hasDefault: boolean;
}>;
/** Keys and list positions, from the top of the data. */
export type Path = readonly (string | number)[];
export declare const nameOf: (path: Path) => string;
export {};
