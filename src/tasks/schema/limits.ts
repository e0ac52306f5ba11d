import { LaytextError } from "../../errors.ts";

export type SchemaLimits = Readonly<{
  /** Levels of objects and lists. */
  depth: number;
  /** Properties and list items, counting a shared definition each time that it is used. */
  fields: number;
  /** Values of one enum. */
  options: number;
  /** Characters of the schema as JSON Schema. */
  size: number;
}>;

/** Long tax forms have a few hundred fields, and the list of countries has 249 options. */
export const DEFAULT_SCHEMA_LIMITS: SchemaLimits = { depth: 16, fields: 1_000, options: 500, size: 1_000_000 };

const UNITS = { depth: "levels", fields: "fields", options: "options in one enum", size: "characters" };

export function schemaLimits(given: Partial<SchemaLimits> = {}): SchemaLimits {
  const limits = { ...DEFAULT_SCHEMA_LIMITS };
  for (const name of Object.keys(limits) as (keyof SchemaLimits)[]) {
    limits[name] = given[name] ?? limits[name];
    if (!(limits[name] >= 1))
      throw new LaytextError("INVALID_ARGUMENT", `The schema limit "${name}" must be 1 or more.`);
  }
  return limits;
}

export function checkLimit(limits: SchemaLimits, name: keyof SchemaLimits, count: number): void {
  if (count <= limits[name]) return;
  const message = `The schema has more than ${limits[name]} ${UNITS[name]}. Split it, or raise the schema limit "${name}".`;
  throw new LaytextError("LIMIT_EXCEEDED", message);
}
