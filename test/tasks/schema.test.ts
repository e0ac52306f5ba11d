import assert from "node:assert/strict";
import { it } from "node:test";
import * as fc from "fast-check";
import { z } from "zod";
import { LaytextError } from "../../src/errors.ts";
import { planSchema, type Schema } from "../../src/tasks/extract.ts";

const withField = (a: unknown, rest = {}) => ({ type: "object", properties: { a }, ...rest });
const text = { type: "string" };

it("refuses what it cannot honour, naming the path and the feature", () => {
  const tree = z.object({
    name: z.string(),
    get parts() {
      return z.array(tree);
    },
  });
  const cases: [Schema, RegExp][] = [
    [z.array(z.string()), /no object at its top level/],
    [z.object({ a: z.object({ b: z.union([z.string(), z.number()]) }) }), /a union at "a.b"/],
    [
      z.object({ a: z.discriminatedUnion("k", [z.object({ k: z.literal(1) }), z.object({ k: z.literal(2) })]) }),
      /a union at "a"/,
    ],
    [z.object({ a: z.array(z.object({ b: z.bigint() })) }), /bigint at "a.\*.b"/],
    [z.object({ a: z.record(z.string(), z.string()) }), /a record at "a"/],
    [z.object({ a: z.tuple([z.string()]) }), /a tuple at "a"/],
    [z.object({ a: z.any().nullable() }), /any at "a"/],
    [z.object({ a: z.number().catch(0).optional() }), /\.catch\(\) at "a"/],
    [z.object({ a: z.array(z.array(z.string())) }), /a list of lists at "a"/],
    [z.object({ a: z.array(z.boolean()) }), /a list of booleans at "a"/],
    [z.object({ a: z.array(z.object({ b: z.boolean() })) }), /rows without any printed value at "a"/],
    [z.object({ a: z.object({ b: z.string() }), "a.b": z.string() }), /a path into its neighbour at "a.b"/],
    [tree, /recursion at "parts/],
    [withField({ $ref: "other.json#/a" }), /not a local pointer at "a"/],
    [withField({ $ref: "#/constructor" }), /\$ref to nothing/],
    [withField({ ...text, not: { const: "" } }), /"not" at "a"/],
    [withField({}), /no stated type at "a"/],
    [withField(text, { required: ["b"] }), /no stated type at "b"/],
    [withField({ ...text, pattern: "(" }), /regular expression/],
    [JSON.parse('{"type":"object","properties":{"__proto__":{"type":"string"}}}'), /__proto__/],
    [{ "~standard": { version: 1, vendor: "other" } }, /no JSON Schema form/],
  ];
  for (const [schema, message] of cases)
    assert.throws(() => planSchema(schema), { code: "UNSUPPORTED_SCHEMA", message });
  assert.throws(() => planSchema("invoice" as never), { code: "INVALID_ARGUMENT" });
});

const nest = <T>(levels: number, inner: T, wrap: (inner: T) => T): T =>
  Array.from({ length: levels }).reduce<T>(wrap, inner);

it("holds its limits exactly, and lets the caller move them", () => {
  const deep = (levels: number) => nest<Schema>(levels, text, (inner) => withField(inner));
  const wide = (count: number) => ({
    type: "object",
    properties: Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, text])),
  });
  const options = (count: number) => withField({ enum: Array.from({ length: count }, (_, i) => i) });
  for (const [name, limit, make] of [
    ["depth", 16, deep],
    ["fields", 1000, wide],
    ["options", 500, options],
  ] as const) {
    planSchema(make(limit));
    assert.throws(() => planSchema(make(limit + 1)), { code: "LIMIT_EXCEEDED", message: new RegExp(`"${name}"`) });
    planSchema(make(limit + 1), { [name]: limit + 1 });
  }
  assert.throws(() => planSchema(withField({ ...text, description: "x".repeat(1e6) })), { code: "LIMIT_EXCEEDED" });
  assert.throws(() => planSchema(withField(text), { depth: Number.NaN }), { code: "INVALID_ARGUMENT" });
});

it("quickly refuses small schemas that unfold into huge ones", () => {
  const doubling = (twice: (next: object) => object) => {
    const levels = Array.from({ length: 14 }, (_, i) => twice({ $ref: `#/$defs/${i + 1}` }));
    return withField({ $ref: "#/$defs/0" }, { $defs: { ...[...levels, text] } });
  };
  const bombs: Schema[] = [
    doubling((next) => ({ type: "object", properties: { a: next, b: next } })),
    doubling((next) => ({ allOf: [next, next, next, next] })),
    nest<Schema>(60, text, (a) => ({ type: "object", properties: { a, b: a } })),
    nest<z.ZodType>(60, z.string(), (a) => z.object({ a, b: a })),
    nest<Schema>(50_000, text, (inner) => withField(inner)),
  ];
  for (const bomb of bombs) {
    const start = process.cpuUsage();
    assert.throws(() => planSchema(bomb), { code: "LIMIT_EXCEEDED" });
    assert.ok(process.cpuUsage(start).user < 1e6);
  }
});

it("gives a plan or a typed error for any JSON", () => {
  const keyword = fc.constantFrom(
    "type",
    "properties",
    "items",
    "anyOf",
    "allOf",
    "enum",
    "const",
    "$ref",
    "required",
    "pattern",
    "a",
  );
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("string", "object", "array", "null", "#", 1, true, null),
      fc.array(tie("node"), { maxLength: 3 }),
      fc.dictionary(keyword, tie("node"), { maxKeys: 3 }),
    ),
  }));
  fc.assert(
    fc.property(node, (field) => {
      try {
        return planSchema(withField(field)).root.fields.has("a");
      } catch (error) {
        return error instanceof LaytextError && error.code === "UNSUPPORTED_SCHEMA";
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});
