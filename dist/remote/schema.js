import { z } from "zod";
import { schemas } from "../tasks/schemas.js";
const NAMES = Object.keys(schemas);
/** A schema as another process names it. It is never a path. */
export const SentSchema = z
    .union([z.enum(NAMES), z.record(z.string(), z.unknown())], `Expected ${NAMES.join(", ")} or a JSON Schema object`)
    .refine((sent) => typeof sent === "string" || !("~standard" in sent), "Expected plain JSON Schema")
    .describe(`${NAMES.map((name) => `"${name}"`).join(", ")}, or a JSON Schema of an object`);
export const schemaOf = (sent) => (typeof sent === "string" ? schemas[sent] : sent);
/** Undefined for a schema that holds code. */
export function sendable(schema) {
    return NAMES.find((name) => schemas[name] === schema) ?? ("~standard" in schema ? undefined : schema);
}
