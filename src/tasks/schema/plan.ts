import { LaytextError } from "../../errors.ts";
import { fieldOf } from "./fields.ts";
import { type SchemaLimits, schemaLimits } from "./limits.ts";
import { jsonSchemaOf, validatorOf } from "./source.ts";
import type { Field, Group, Input, Output, Schema, Validate } from "./types.ts";
import { unsupported } from "./unsupported.ts";

/** A schema that can be extracted. It holds nothing of any document, so one plan serves many. */
export type Plan<T = unknown, In = T> = Readonly<{
  root: Field<Group>;
  validate: Validate<T>;
  /** The library behind `validate`. */
  vendor: string;
  /** Never set: it carries the schema's input type. */
  input?: In;
}>;

/** Checks that every part of a schema can be read from a document, before any work is done. */
export function planSchema<const S extends Schema>(
  schema: S,
  limits?: Partial<SchemaLimits>,
): Plan<Output<S>, Input<S>>;
export function planSchema(schema: Schema, given?: Partial<SchemaLimits>): Plan {
  const limits = schemaLimits(given);
  try {
    const json = jsonSchemaOf(schema, limits);
    const root = fieldOf(json, [], [], { root: json, limits, fields: 0, size: 0 });
    if (root.kind !== "group") throw unsupported([], "no object", "Wrap it in one, whose key says what to look for.");
    const validator = validatorOf(schema, json);
    return { root, validate: (value) => validator.validate(value), vendor: validator.vendor };
  } catch (cause) {
    if (cause instanceof LaytextError) throw cause;
    if (cause instanceof RangeError) {
      throw new LaytextError("LIMIT_EXCEEDED", "The schema is nested too deeply to be read. Flatten it.", { cause });
    }
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new LaytextError("UNSUPPORTED_SCHEMA", `The schema cannot be read as JSON Schema: ${reason}`, { cause });
  }
}
