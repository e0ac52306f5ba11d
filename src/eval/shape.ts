import { isIsoDate } from "./compare.ts";

/** What the labels at one place look like, over a whole data set. */
export type Shape = { types: Set<string>; members: Map<string, Shape>; list: boolean };
export type JsonSchema = Record<string, unknown>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A lone value counts as a list of one. */
export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : value === null || value === undefined ? [] : [value];
}

export function emptyShape(): Shape {
  return { types: new Set(), members: new Map(), list: false };
}

/** Widens a shape so that it covers one more label. */
export function widen(shape: Shape, label: unknown): void {
  if (Array.isArray(label)) {
    shape.list = true;
    for (const item of label) widen(shape, item);
  } else if (isRecord(label)) {
    for (const [key, member] of Object.entries(label)) {
      if (!shape.members.has(key)) shape.members.set(key, emptyShape());
      widen(shape.members.get(key)!, member);
    }
  } else if (label !== null && label !== "") {
    shape.types.add(isIsoDate(label) ? "date" : typeof label);
  }
}

/** The schema of an object with these members of a shape. Lists within rows cannot be extracted and are left out. */
export function schemaOf({ members }: Shape, keys: Iterable<string> = members.keys(), inList = false): JsonSchema {
  const kept = [...keys].filter((key) => !(inList && members.get(key)!.list));
  return {
    type: "object",
    properties: Object.fromEntries(kept.map((key) => [key, memberSchema(members.get(key)!, inList)])),
  };
}

function memberSchema(shape: Shape, inList: boolean): JsonSchema {
  const one = shape.members.size > 0 ? schemaOf(shape, undefined, inList || shape.list) : scalarSchema(shape.types);
  return shape.list ? { type: "array", items: one } : one;
}

function scalarSchema(types: ReadonlySet<string>): JsonSchema {
  const [type] = types.size === 1 ? types : ["string"];
  return type === "date" ? { type: "string", format: "date" } : { type };
}
