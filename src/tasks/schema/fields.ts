import { flatten, listOf, type Walk } from "./flatten.ts";
import { checkLimit } from "./limits.ts";
import { patternOf } from "./patterns.ts";
import { DATE_OBJECT, isObject } from "./source.ts";
import type { Choice, Copied, Field, Group, JsonSchema, List, Option, Path, ValueType } from "./types.ts";
import { unsupported } from "./unsupported.ts";

export const YES_OR_NO: Choice["options"] = new Map([
  ["yes", true],
  ["no", false],
]);

const FORMATS: readonly ValueType[] = ["date", "time", "date-time", "currency"];

/**
 * zod writes its time formats as bare patterns. A pattern that takes the first of a pair and refuses the second,
 * which has the same characters, knows the clock or the calendar.
 */
const PROBES: readonly (readonly [ValueType, valid: string, invalid: string])[] = [
  ["date", "2019-12-21", "2019-21-12"],
  ...["", ":00", "Z", ":00Z"].flatMap((end) => [
    ["time", `23:59${end}`, `23:95${end}`] as const,
    ["date-time", `2019-12-21T23:59${end}`, `2019-21-12T23:59${end}`] as const,
  ]),
];

/** Reads a JSON Schema into the fields to ask for, refusing what cannot be asked. */
export function fieldOf(node: unknown, path: Path, outerRefs: readonly string[], walk: Walk, optional = false): Field {
  checkLimit(walk.limits, "depth", path.length);
  checkLimit(walk.limits, "fields", walk.fields++);
  const { schema, nullable, refs } = flatten(node, path, outerRefs, walk);
  const description = typeof schema.description === "string" ? schema.description : undefined;
  return { ...shapeOf(schema, path, refs, walk), description, nullable, optional, hasDefault: "default" in schema };
}

function shapeOf(schema: JsonSchema, path: Path, refs: readonly string[], walk: Walk): Copied | Choice | Group | List {
  if (schema.enum) return choiceOf(listOf(schema.enum), path, walk);
  const types = listOf(schema.type ?? (schema.properties ? "object" : schema.items ? "array" : undefined));
  if (types.length > 1) throw unsupported(path, "a union", "Only a union with null can be read; choose one type.");
  const [type] = types;
  if (type === "object") return groupOf(schema, path, refs, walk);
  if (type === "array") return listFrom(fieldOf(schema.items, [...path, "*"], refs, walk), path);
  if (type === "string") return stringOf(schema);
  if (type === "boolean") return { kind: "choice", options: YES_OR_NO };
  if (type === "number" || type === "integer") return { kind: "copied", type };
  throw unsupported(
    path,
    type ? `the type ${JSON.stringify(type)}` : "a value of no stated type",
    "Give it a JSON type.",
  );
}

function stringOf(schema: JsonSchema): Copied {
  if (schema[DATE_OBJECT]) return { kind: "copied", type: "date-object" };
  const pattern = typeof schema.pattern === "string" ? patternOf(schema.pattern) : undefined;
  const probed = PROBES.find(([, valid, invalid]) => pattern?.test(valid) && !pattern.test(invalid))?.[0];
  return { kind: "copied", type: FORMATS.find((format) => format === schema.format) ?? probed ?? "text", pattern };
}

function choiceOf(values: readonly unknown[], path: Path, walk: Walk): Choice {
  checkLimit(walk.limits, "options", values.length);
  if (values.length === 0) throw unsupported(path, "an enum without values", "Give it one or more.");
  if (values.every((value) => typeof value === "boolean")) return { kind: "choice", options: YES_OR_NO };
  if (values.some((value) => typeof value === "object")) {
    throw unsupported(path, "an enum of objects or lists", "Use strings or numbers.");
  }
  const options = new Map((values as Option[]).map((value) => [String(value), value]));
  if (options.size < new Set(values).size) throw unsupported(path, "enum values that read alike", "Keep one of them.");
  // A blank option is the absence of an answer.
  options.delete("");
  if (options.size === 0) throw unsupported(path, "an enum of one blank value", "Give it a value to look for.");
  return { kind: "choice", options };
}

function groupOf(schema: JsonSchema, path: Path, refs: readonly string[], walk: Walk): Group {
  const properties = new Map(Object.entries(isObject(schema.properties) ? schema.properties : {}));
  if (properties.size === 0) throw unsupported(path, "an object without named properties", "Name the keys to read.");
  const required = new Set(listOf(schema.required).filter((key) => typeof key === "string"));
  const fields = new Map<string, Field>();
  for (const key of new Set([...properties.keys(), ...required])) {
    checkKey(key, properties, [...path, key]);
    fields.set(key, fieldOf(properties.get(key), [...path, key], refs, walk, !required.has(key)));
  }
  return { kind: "group", fields };
}

function checkKey(key: string, siblings: ReadonlyMap<string, unknown>, path: Path): void {
  if (key === "__proto__") throw unsupported(path, "the key __proto__", "Validators drop it; rename it.");
  if (!key.trim()) throw unsupported(path, "a blank key", "Name what it holds.");
  if (key.includes(".") && [...siblings.keys()].some((other) => key.startsWith(`${other}.`))) {
    throw unsupported(path, "a key that reads as a path into its neighbour", "Rename one of the two.");
  }
}

function listFrom(item: Field, path: Path): List {
  if (item.kind === "list") throw unsupported(path, "a list of lists", "Make each inner list a field of a row.");
  if (item.kind === "choice" && item.options === YES_OR_NO) {
    throw unsupported(path, "a list of booleans", "Use a list of enum values, or rows that have a name.");
  }
  if (item.kind === "group" && !hasCopied(item)) {
    throw unsupported(path, "rows without any printed value", "Add a string or number that tells the rows apart.");
  }
  return { kind: "list", item };
}

const hasCopied = (field: Field): boolean =>
  field.kind === "copied" || (field.kind === "group" && [...field.fields.values()].some(hasCopied));
