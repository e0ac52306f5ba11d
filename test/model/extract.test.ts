import assert from "node:assert/strict";
import { after, test } from "node:test";
import { z } from "zod";
import { load, readDocument, schemas } from "../../src/index.ts";
import { typed } from "../document/pages.ts";
import { assertTraced, INVOICE } from "./support.ts";

const model = await load();
after(() => model.dispose());

test("an invoice comes back typed and whole, and every value traces to words on the page", async () => {
  const document = await readDocument(INVOICE);
  const streamed: string[] = [];
  const { ok, data, fields, issues } = await model.extract(document, schemas.invoice, {
    onField: (path) => streamed.push(path),
  });
  assert.deepEqual(data, {
    invoiceNumber: "AF-20417",
    issueDate: "2026-03-12",
    dueDate: "2026-04-11",
    seller: "Alder & Finch Joinery Ltd",
    buyer: "Harbourside Books",
    currency: "GBP",
    subtotal: 2215,
    discount: null,
    shipping: null,
    tax: 443,
    total: 2658,
    items: [
      { description: "Oak bookcase, five shelves", quantity: 3, unitPrice: 420, amount: 1260 },
      { description: "Window seat with storage", quantity: 1, unitPrice: 685, amount: 685 },
      { description: "Fitting on site, per hour", quantity: 6, unitPrice: 45, amount: 270 },
    ],
  });
  assert.deepEqual([ok, issues, streamed.sort()], [true, [], Object.keys(fields).sort()]);
  for (const [path, answer] of Object.entries(fields)) {
    if (answer.text !== null && path !== "items") assertTraced(answer, document);
  }
});

test("a half-filled form gives its values, and null for its blanks", async () => {
  const page = typed(`Membership application
Name: Petra Lindqvist        Phone:
Email:                       City: Uppsala
Employer:                    Date of birth: 23.08.1991`);
  const text = z.string().nullable();
  const schema = z.object({
    name: text,
    phone: z.string(),
    email: text,
    city: text,
    employer: text,
    dateOfBirth: z.iso.date(),
  });
  const { ok, data, issues } = await model.extract({ pages: [page] }, schema);
  assert.deepEqual(data, {
    name: "Petra Lindqvist",
    phone: null,
    email: null,
    city: "Uppsala",
    employer: null,
    dateOfBirth: "1991-08-23",
  });
  assert.deepEqual([ok, issues.map(({ code, path }) => [code, path])], [false, [["MISSING_VALUE", "phone"]]]);
});

const ITEMS = z.object({ items: z.array(z.object({ description: z.string(), amount: z.number() })) });

test("a wrapped description is one value, and equal rows are each kept", async () => {
  const page = typed(`Description                Qty     Amount
Garden hose with brass       1      24.90
fittings and spray gun
Seed tray                    1       3.50
Seed tray                    1       3.50
Total                               31.90`);
  const { data, fields } = await model.extract({ pages: [page] }, ITEMS);
  assert.deepEqual(data.items, [
    { description: "Garden hose with brass fittings and spray gun", amount: 24.9 },
    { description: "Seed tray", amount: 3.5 },
    { description: "Seed tray", amount: 3.5 },
  ]);
  assert.deepEqual(
    [1, 2].map((row) => fields[`items.${row}.amount`]!.evidence[0]!.box[1]),
    [90, 120],
  );
});

test("a long table that runs over pages comes back complete and in order", async () => {
  const [kinds, things] = [
    ["Steel", "Brass", "Nylon", "Copper", "Rubber", "Oak", "Glass", "Zinc"],
    ["hinge", "washer", "bracket", "handle", "clamp", "spacer", "hook", "latch", "knob"],
  ];
  const items = things
    .flatMap((thing) => kinds.map((kind) => `${kind} ${thing}`))
    .map((description, row) => ({ description, amount: (1100 + ((row * 737) % 8800)) / 100 }));
  const pages = [0, 24, 48].map((first) => {
    const rows = items
      .slice(first, first + 24)
      .map(({ description, amount }) => `${description.padEnd(24)}1     ${amount.toFixed(2)}    ${amount.toFixed(2)}`);
    return typed(["Description           Qty     Price   Amount", ...rows].join("\n"));
  });
  assert.deepEqual((await model.extract({ pages }, ITEMS)).data.items, items);
});
