import assert from "node:assert/strict";
import { it } from "node:test";
import { z } from "zod";
import * as mini from "zod/mini";
import { run } from "./extract-support.ts";

it("asks for each field by its keys and description, and types the answers", async () => {
  const schema = z.object({
    billTo: z.object({ zip_code: z.string().describe("Five digits") }).describe("Who pays"),
    total: z.number(),
    pages: z.int(),
    paid: z.boolean(),
    method: z.enum(["cash", "card"]),
    rate: z.literal([7, 19]),
    due: z.iso.date(),
    sent: z.date(),
    at: z.iso.time(),
    codes: z.array(z.string()),
  });
  const { result, rounds } = await run(schema, {
    "bill to zip code (Who pays; Five digits)": "01067",
    total: "1.234,56 €",
    pages: "1.000",
    paid: "no",
    method: "card",
    rate: "19",
    due: "03.04.2019",
    sent: "14. März 2019",
    at: "8:05 PM",
    codes: [["A1"], ["B2"]],
  });
  assert.ok(result.ok);
  assert.deepEqual(result.data satisfies z.infer<typeof schema>, {
    billTo: { zip_code: "01067" },
    total: 1234.56,
    pages: 1000,
    paid: false,
    method: "card",
    rate: 19,
    due: "2019-04-03",
    sent: new Date("2019-03-14T00:00:00Z"),
    at: "20:05",
    codes: ["A1", "B2"],
  });
  assert.equal(result.fields.total?.evidence[0]?.text, "1.234,56 €");
  assert.deepEqual(result.fields.codes, { text: "2", confidence: 0.8, evidence: [], derived: true });
  assert.deepEqual(
    rounds.flat().filter(({ kind }) => kind !== "value"),
    [
      { kind: "choice", question: "paid", options: ["yes", "no"] },
      { kind: "choice", question: "method", options: ["cash", "card"] },
      { kind: "choice", question: "rate", options: ["7", "19"] },
      { kind: "rows", question: "codes", columns: ["codes"] },
    ],
  );
  assert.equal(rounds.length, 1);
});

const absences = z.object({
  name: z.string(),
  note: z.string().nullable(),
  fax: z.string().optional(),
  toString: z.string().optional(),
  copies: z.string().transform(Number).default(1),
  shipTo: z.object({ city: z.string() }).nullable(),
  lines: z.array(z.string()),
});

it("with ok, gives absent fields the form that the schema allows, and reports defaults", async () => {
  const { result, codes } = await run(absences, { name: "Ada" });
  assert.deepEqual([result.ok, result.data], [true, { name: "Ada", note: null, copies: 1, shipTo: null, lines: [] }]);
  assert.deepEqual(codes, ["DEFAULT_USED copies"]);
  assert.equal(result.fields.copies?.text, null);
});

it("without ok, gives what was found and null elsewhere", async () => {
  const { result, codes } = await run(absences, { note: "Urgent" });
  assert.ok(!result.ok);
  assert.equal(result.data.copies satisfies string | null, null);
  assert.deepEqual(result.data, {
    name: null,
    note: "Urgent",
    fax: null,
    toString: null,
    copies: null,
    shipTo: null,
    lines: [],
  });
  assert.deepEqual(codes, ["MISSING_VALUE name"]);
});

it("does not let coercion make up a missing value", async () => {
  const schema = z.object({ a: z.coerce.string(), b: z.coerce.boolean(), c: z.coerce.number(), d: z.coerce.date() });
  const { result, codes } = await run(schema, { c: "1.234,50", d: "25/12/2019" });
  assert.deepEqual(result.data, { a: null, b: null, c: 1234.5, d: new Date("2019-12-25") });
  assert.deepEqual(codes, ["MISSING_VALUE a", "MISSING_VALUE b"]);
});

it("reports ambiguous and unreadable values without quoting them", async () => {
  const schema = z.object({ date: z.iso.date(), count: z.int().nullable() });
  const script = { date: "03/04/2019", count: "seven" };
  const { result, codes } = await run(schema, script);
  assert.deepEqual([result.ok, result.data], [false, { date: null, count: null }]);
  assert.deepEqual(codes, ["AMBIGUOUS_VALUE date", "UNREADABLE_VALUE count"]);
  assert.deepEqual(result.issues[0]?.readings, ["2019-04-03", "2019-03-04"]);
  assert.doesNotMatch(result.issues.map(({ message }) => message).join(), /2019|seven/);
  assert.equal(result.fields.date?.text, "03/04/2019");

  const settled = await run(schema, script, { locale: "en-GB" });
  assert.deepEqual([settled.result.ok, settled.result.data], [true, { date: "2019-04-03", count: null }]);
  assert.deepEqual(settled.codes, ["UNREADABLE_VALUE count"]);
});

it("honours constraints, refinements and transforms", async () => {
  const schema = z.object({
    total: z.number().max(100),
    code: z
      .string()
      .refine(async (code) => code.startsWith("a"), "Must start with a")
      .transform((code) => code.toUpperCase()),
  });
  assert.deepEqual((await run(schema, { total: "9.00", code: "ab" })).result.data, { total: 9, code: "AB" });
  const { result, codes } = await run(schema, { total: "900.00", code: "xy" });
  assert.deepEqual(result.data, { total: 900, code: "xy" });
  assert.deepEqual(codes, ["INVALID_VALUE total", "INVALID_VALUE code"]);
  assert.equal(result.issues[1]?.message, "Must start with a");
});

it("spells times as the schema wants, but makes up no time zone", async () => {
  const schema = z.object({
    short: z.iso.time({ precision: -1 }),
    long: z.iso.time({ precision: 0 }),
    local: z.iso.datetime({ local: true }),
    utc: z.iso.datetime(),
    zoneless: z.iso.datetime().nullable(),
  });
  const local = "25/12/2019 8:05:30 PM";
  const { result, codes } = await run(schema, {
    short: "8:05:30",
    long: "8:05",
    local,
    utc: "2019-12-25 00:30:00 +01:00",
    zoneless: local,
  });
  assert.deepEqual(result.data, {
    short: "08:05",
    long: "08:05:00",
    local: "2019-12-25T20:05:30",
    utc: "2019-12-24T23:30:00Z",
    zoneless: null,
  });
  assert.deepEqual(codes, ["UNREADABLE_VALUE zoneless"]);
});

it("reads rows in one query, and their choices and lists in a second round", async () => {
  const row = z.object({
    qty: z.int(),
    name: z.string(),
    price: z.object({ net: z.number() }),
    taxed: z.boolean(),
    extras: z.array(z.string()),
  });
  const seen: string[] = [];
  const { result, rounds } = await run(
    z.object({ items: z.array(row) }),
    {
      items: [
        ["1", "Tea", "2.00"],
        [null, null, null],
        ["2x", "Bun", "3.00"],
        ["1", "Bun", "1.50"],
      ],
      "items taxed for Tea": "yes",
      "items taxed for row 2, 2x Bun 3.00": "no",
      "items taxed for row 3, 1 Bun 1.50": "yes",
      "items extras for Tea": [["Milk"]],
    },
    { onField: (path) => seen.push(path) },
  );
  assert.deepEqual(rounds[0], [{ kind: "rows", question: "items", columns: ["qty", "name", "price net"] }]);
  assert.deepEqual(result.data.items, [
    { qty: 1, name: "Tea", price: { net: 2 }, taxed: true, extras: ["Milk"] },
    { qty: 2, name: "Bun", price: { net: 3 }, taxed: false, extras: [] },
    { qty: 1, name: "Bun", price: { net: 1.5 }, taxed: true, extras: [] },
  ]);
  assert.equal(rounds.length, 2);
  assert.equal(result.fields["items.0.extras.0"]?.text, "Milk");
  assert.deepEqual(seen.sort(), Object.keys(result.fields).sort());
});

it("reads a list of enum values option by option", async () => {
  const { result } = await run(z.object({ copies: z.array(z.enum(["post", "fax", "email"])) }), {
    "copies: post": "yes",
    "copies: fax": "no",
    "copies: email": "yes",
  });
  assert.deepEqual(result.data, { copies: ["post", "email"] });
  assert.equal(result.fields["copies.1"]?.text, "email");
});

it("takes plain JSON Schema, and infers its type", async () => {
  const { result } = await run(
    {
      type: "object",
      $defs: { money: { type: "number", minimum: 0 } },
      properties: {
        total: { $ref: "#/$defs/money", description: "With tax" },
        tip: { anyOf: [{ $ref: "#/$defs/money" }, { type: "null" }] },
        note: { type: "string", nullable: true },
        kind: { oneOf: [{ const: "sale" }, { const: "refund" }] },
        at: { type: ["string", "null"], format: "time" },
        unit: { type: "string", format: "currency" },
        shop: {
          allOf: [
            { type: "object", properties: { name: { type: "string" } } },
            { type: "object", properties: { no: { type: "integer" } } },
          ],
        },
      },
      required: ["total", "tip", "note", "kind"],
    },
    { "total (With tax)": "9,50", kind: "sale", at: "14h30", unit: "€", "shop name": "Ada", "shop no": "#7" },
  );
  assert.ok(result.ok);
  assert.equal(result.data.kind satisfies "sale" | "refund", "sale");
  assert.deepEqual(result.data, {
    total: 9.5,
    tip: null,
    note: null,
    kind: "sale",
    at: "14:30",
    unit: "EUR",
    shop: { name: "Ada", no: 7 },
  });
  const { codes } = await run({ type: "object", properties: { n: { type: "number", minimum: 0 } } }, { n: "(1.00)" });
  assert.deepEqual(codes, ["INVALID_VALUE n"]);
});

it("takes Zod Mini and other Standard Schemas, whose messages may quote a value", async () => {
  assert.deepEqual((await run(mini.object({ n: mini.number() }), { n: "2" })).result.data, { n: 2 });
  const json = () => ({ type: "object", properties: { name: { type: "string" } } });
  const validate = (value: unknown) => ({
    issues: [{ message: `Got ${JSON.stringify(value)}`, path: [{ key: "name" }] }],
  });
  const { result } = await run(
    { "~standard": { version: 1, vendor: "other", validate, jsonSchema: { input: json, output: json } } },
    { name: "Ada" },
  );
  assert.deepEqual(result.issues, [
    {
      code: "INVALID_VALUE",
      path: "name",
      message: "The value does not pass the schema.",
      detail: 'Got {"name":"Ada"}',
    },
  ]);
});
