import { z } from "zod";
import type { Schema } from "../tasks/extract.ts";
import { schemas } from "../tasks/schemas.ts";

const NAMES = Object.keys(schemas) as (keyof typeof schemas)[];

/** A schema as another process names it. It is never a path. */
export const SentSchema = z
  .union([z.enum(NAMES), z.record(z.string(), z.unknown())], `Expected ${NAMES.join(", ")} or a JSON Schema object`)
  .refine((sent) => typeof sent === "string" || !("~standard" in sent), "Expected plain JSON Schema")
  .describe(`${NAMES.map((name) => `"${name}"`).join(", ")}, or a JSON Schema of an object`);

export type SentSchema = z.infer<typeof SentSchema>;

export const schemaOf = (sent: SentSchema): Schema => (typeof sent === "string" ? schemas[sent] : sent);

/** Undefined for a schema that holds code. */
export function sendable(schema: Schema): SentSchema | undefined {
  return NAMES.find((name) => schemas[name] === schema) ?? ("~standard" in schema ? undefined : schema);
}
