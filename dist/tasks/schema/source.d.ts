import type { StandardSchemaV1 } from "@standard-schema/spec";
import { type SchemaLimits } from "./limits.ts";
import type { JsonSchema, Schema } from "./types.ts";
/** Keywords that carry what JSON Schema cannot say of a zod schema. */
export declare const DATE_OBJECT = "x-laytext-date";
export declare const ZOD_FEATURE = "x-laytext-unsupported";
export declare const isObject: (value: unknown) => value is JsonSchema;
/** What a schema takes, as JSON Schema within the size limit. */
export declare function jsonSchemaOf(schema: Schema, limits: SchemaLimits): JsonSchema;
/** The schema's own validator, or for plain JSON Schema one built from it. */
export declare function validatorOf(schema: Schema, json: JsonSchema): Pick<StandardSchemaV1.Props, "validate" | "vendor">;
