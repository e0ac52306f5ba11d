import { pathToFileURL } from "node:url";
import { LaytextError } from "../errors.ts";
import { exists } from "../models/files.ts";
import type { Schema } from "../tasks/extract.ts";
import { schemas } from "../tasks/schemas.ts";
import { readJsonFile } from "./inputs.ts";

/** A shipped schema by its name, a JSON Schema file, or the default export of a module. */
export async function loadSchema(source: string): Promise<Schema> {
  if (Object.hasOwn(schemas, source)) return schemas[source as keyof typeof schemas];
  if (!(await exists(source))) {
    const names = Object.keys(schemas).join(", ");
    throw new LaytextError("INVALID_ARGUMENT", `The schema ${source} is neither a file nor one of ${names}.`);
  }
  if (!/\.[cm]?[jt]s$/.test(source)) return (await readJsonFile(source)) as Schema;
  const { default: schema } = await import(pathToFileURL(source).href).catch((cause: Error) => {
    throw new LaytextError("INVALID_ARGUMENT", `Cannot load the schema ${source}: ${cause.message}`, { cause });
  });
  if (!schema) throw new LaytextError("INVALID_ARGUMENT", `${source} must have the schema as its default export.`);
  return schema;
}
