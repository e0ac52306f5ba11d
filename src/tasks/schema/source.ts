import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { LaytextError } from "../../errors.ts";
import { checkLimit, type SchemaLimits } from "./limits.ts";
import { inTime } from "./patterns.ts";
import type { JsonSchema, Schema } from "./types.ts";
import { unsupported } from "./unsupported.ts";

/** Keywords that carry what JSON Schema cannot say of a zod schema. */
export const DATE_OBJECT = "x-laytext-date";
export const ZOD_FEATURE = "x-laytext-unsupported";

const NOT_READABLE = new Set(["any", "unknown", "bigint", "catch", "custom", "file", "map", "set", "symbol"]);

type Standard = Partial<StandardSchemaV1.Props & StandardJSONSchemaV1.Props>;

export const isObject = (value: unknown): value is JsonSchema =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const standardOf = (schema: Schema) => (schema as { "~standard"?: Standard } | null)?.["~standard"];

/** What a schema takes, as JSON Schema within the size limit. */
export function jsonSchemaOf(schema: Schema, limits: SchemaLimits): JsonSchema {
  let size = 0;
  const measure = (key: string, value: unknown) => {
    size += key.length + 4 + (typeof value === "string" ? value.length : 0);
    checkLimit(limits, "size", size);
    return value;
  };
  return JSON.parse(JSON.stringify(convert(schema), measure));
}

function convert(schema: Schema): unknown {
  const standard = standardOf(schema);
  if (!standard) {
    if (isObject(schema)) return schema;
    throw new LaytextError(
      "INVALID_ARGUMENT",
      "The schema must be a zod schema, a Standard Schema or a JSON Schema object.",
    );
  }
  if (schema instanceof z.core.$ZodType) return fromZod(schema);
  if (standard.jsonSchema) return standard.jsonSchema.input({ target: "draft-2020-12" });
  throw unsupported([], "no JSON Schema form", "Use zod 4, or your library's Standard JSON Schema wrapper.");
}

function fromZod(schema: z.core.$ZodType): unknown {
  return z.toJSONSchema(schema, {
    io: "input",
    // Written out in place, shared parts could grow exponentially before any limit is checked.
    reused: "ref",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const { type } = zodSchema._zod.def;
      if (type === "date") Object.assign(jsonSchema, { type: "string", [DATE_OBJECT]: true });
      // zod leaves out the default of a schema that transforms.
      if (type === "default") jsonSchema.default ??= null;
      if (NOT_READABLE.has(type)) jsonSchema[ZOD_FEATURE] = type;
    },
  });
}

/** The schema's own validator, or for plain JSON Schema one built from it. */
export function validatorOf(schema: Schema, json: JsonSchema): Pick<StandardSchemaV1.Props, "validate" | "vendor"> {
  const standard = standardOf(schema);
  if (standard?.validate) return standard as StandardSchemaV1.Props;
  const text = JSON.stringify(json);
  const { validate, vendor } = z.fromJSONSchema(JSON.parse(text, relax), { registry: z.registry() })["~standard"];
  return { vendor, validate: text.includes('"pattern') ? (value) => inTime(() => validate(value)) : validate };
}

/** Admits times without an offset, which documents seldom print, and OpenAPI's `nullable`. */
function relax(key: string, value: unknown): unknown {
  if (key === "format" && (value === "time" || value === "date-time")) return undefined;
  return isObject(value) && value.nullable === true ? { anyOf: [{ type: "null" }, value] } : value;
}
