import { checkLimit, type SchemaLimits } from "./limits.ts";
import { isObject, ZOD_FEATURE } from "./source.ts";
import type { JsonSchema, Path } from "./types.ts";
import { unsupported } from "./unsupported.ts";

/** One walk over a JSON Schema. */
export type Walk = {
  readonly root: JsonSchema;
  readonly limits: SchemaLimits;
  fields: number;
  /** The size of the schema so far, with its references written out. */
  size: number;
};

/** A schema without references or combinators. `refs` are the references that were followed to reach it. */
export type Flat = Readonly<{ schema: JsonSchema; nullable: boolean; refs: readonly string[] }>;

const REFUSED = `not if dependencies dependentSchemas dependentRequired patternProperties propertyNames prefixItems
  contains unevaluatedItems unevaluatedProperties $dynamicRef $recursiveRef`.split(/\s+/);

/** What one step of the walk adds to the size: about as much as `{"type":"string"}`. */
const STEP_SIZE = 16;

export const listOf = (value: unknown): readonly unknown[] => (value === undefined ? [] : [value].flat());

/** Follows `$ref`, merges `allOf`, and reduces a union with null or of constants to one schema. */
export function flatten(node: unknown, path: Path, refs: readonly string[], walk: Walk): Flat {
  if (!isObject(node)) throw unsupported(path, "a value of no stated type", "Give it a type.");
  walk.size +=
    STEP_SIZE + listOf(node.enum).length + listOf(node.required).length + Object.keys(node.properties ?? {}).length;
  checkLimit(walk.limits, "size", walk.size);
  refuseKeywords(node, path);

  const { $ref, allOf, anyOf, oneOf, ...own } = node;
  const parts = listOf(allOf).map((member) => flatten(member, path, refs, walk));
  if ($ref !== undefined)
    parts.push(flatten(resolve($ref, path, refs, walk.root), path, [...refs, String($ref)], walk));
  for (const members of [anyOf, oneOf]) {
    if (members !== undefined)
      parts.push(
        unite(
          listOf(members).map((member) => flatten(member, path, refs, walk)),
          path,
        ),
      );
  }
  parts.push(withoutNull(own, refs));

  const typed = parts.filter(({ schema }) => schema.type !== undefined || schema.enum !== undefined);
  return {
    schema: parts.map(({ schema }) => schema).reduce(merge),
    nullable: own.nullable === true || (typed.length > 0 && typed.every(({ nullable }) => nullable)),
    refs: [...new Set(parts.flatMap((part) => part.refs))],
  };
}

function refuseKeywords(node: JsonSchema, path: Path): void {
  const feature = node[ZOD_FEATURE];
  if (feature === "catch")
    throw unsupported(path, ".catch()", "Its fallback would pass for a found value; use .nullable().");
  if (feature) throw unsupported(path, `the type ${feature}`, "Use a string or a number, and transform it.");
  if (node.propertyNames && !node.properties)
    throw unsupported(path, "a record", "Name the keys, or use a list of rows.");
  if (node.prefixItems || Array.isArray(node.items)) throw unsupported(path, "a tuple", "Use an object or a list.");
  const keyword = REFUSED.find((name) => node[name] !== undefined);
  if (keyword) throw unsupported(path, `the keyword "${keyword}"`, "Remove it, and check that rule on the result.");
}

function resolve(ref: unknown, path: Path, refs: readonly string[], root: JsonSchema): unknown {
  if (typeof ref !== "string" || !/^#(?:\/|$)/.test(ref)) {
    throw unsupported(path, "a $ref that is not a local pointer", 'Put the definition under "$defs".');
  }
  if (refs.includes(ref)) throw unsupported(path, "recursion", "Write out the levels that you need.");
  let target: unknown = root;
  for (const segment of ref.split("/").slice(1)) {
    const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
    if (!Object.hasOwn(Object(target), key)) throw unsupported(path, `a $ref to nothing ("${ref}")`, "Define it.");
    target = (target as JsonSchema)[key];
  }
  return target;
}

/** Takes null out of `type` and `enum`, which both become lists; `const` becomes an `enum`. */
function withoutNull({ const: constant, ...schema }: JsonSchema, refs: readonly string[]): Flat {
  const types = schema.type === undefined ? undefined : listOf(schema.type);
  const values = constant !== undefined ? [constant] : schema.enum === undefined ? undefined : listOf(schema.enum);
  return {
    schema: {
      ...schema,
      ...(types && { type: types.filter((type) => type !== "null") }),
      ...(values && { enum: values.filter((value) => value !== null) }),
    },
    nullable: (types?.includes("null") ?? true) && (values?.includes(null) ?? true),
    refs,
  };
}

function unite(members: readonly Flat[], path: Path): Flat {
  const isNull = ({ schema }: Flat) => [schema.type, schema.enum].some((list) => Array.isArray(list) && !list.length);
  const others = members.filter((member) => !isNull(member));
  const nullable = members.some((member) => member.nullable);
  if (others.length === 1) return { ...others[0]!, nullable };
  if (!others.every(({ schema }) => schema.enum)) {
    throw unsupported(path, "a union", "Only a union with null, or of constants, can be read; choose one type.");
  }
  return { schema: { enum: others.flatMap(({ schema }) => schema.enum) }, nullable, refs: [] };
}

/** Enough of a conjunction to know what to ask. The schema itself judges the answer. */
function merge(first: JsonSchema, second: JsonSchema): JsonSchema {
  const merged = { ...first, ...second, required: [...listOf(first.required), ...listOf(second.required)] };
  if (!isObject(first.properties) || !isObject(second.properties)) return merged;
  const properties = new Map(Object.entries(first.properties));
  for (const [key, node] of Object.entries(second.properties)) {
    properties.set(key, properties.has(key) ? { allOf: [properties.get(key), node] } : node);
  }
  return { ...merged, properties: Object.fromEntries(properties) };
}
