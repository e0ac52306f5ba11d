import assert from "node:assert/strict";
import { it } from "node:test";
import * as fc from "fast-check";
import { z } from "zod";
import { type Receipt, schemas } from "../../src/tasks/schemas.ts";
import { run } from "./extract-support.ts";

const invoice = {
  "invoice number": "R-17",
  "issue date": "03.04.2019",
  seller: "Müller GmbH",
  currency: "€",
  subtotal: "1.200,00",
  tax: "228,00",
  total: "1.428,00 €",
  items: [["Beratung", "2", "600,00", "1.200,00"]],
};

it("reads a German invoice", async () => {
  const { result, codes } = await run(schemas.invoice, invoice);
  assert.deepEqual([result.ok, codes], [true, []]);
  assert.deepEqual(result.data, {
    invoiceNumber: "R-17",
    issueDate: "2019-04-03",
    dueDate: null,
    seller: "Müller GmbH",
    buyer: null,
    currency: "EUR",
    subtotal: 1200,
    discount: null,
    shipping: null,
    tax: 228,
    total: 1428,
    items: [{ description: "Beratung", quantity: 2, unitPrice: 600, amount: 1200 }],
  });
});

it("reads a US receipt, also with the schema saved as JSON, and leaves a lone dollar sign open", async () => {
  const script = {
    address: "1 Elm St, Springfield, IL 62704",
    date: "03/04/2019",
    time: "8:05 PM",
    currency: "$",
    total: "$9.00",
  };
  const { result } = await run(schemas.receipt, script);
  assert.deepEqual([result.data.date, result.data.time, result.data.currency], ["2019-03-04", "20:05", "USD"]);
  assert.deepEqual((await run(JSON.parse(JSON.stringify(z.toJSONSchema(schemas.receipt))), script)).result, result);
  const bare = await run(schemas.receipt, { currency: "$", total: "$9.00" });
  assert.deepEqual([bare.result.ok, bare.result.data.currency, bare.codes], [true, null, ["AMBIGUOUS_VALUE currency"]]);
});

it("reports sums that do not add up and leaves them as printed, also while a field is missing", async () => {
  const { result, codes } = await run(schemas.invoice, { ...invoice, total: "1.482,00" });
  assert.deepEqual([result.ok, result.data.total, codes], [false, 1482, ["SUM_MISMATCH total"]]);
  const worse = await run(schemas.invoice, {
    ...invoice,
    "invoice number": "",
    items: [["Beratung", "1", "600,00", "600,00"]],
  });
  assert.deepEqual(worse.codes, ["MISSING_VALUE invoiceNumber", "SUM_MISMATCH items"]);
});

const BLANK = Object.fromEntries(Object.keys(schemas.receipt.shape).map((key) => [key, null]));

function addsUp(lines: number[], amounts: Partial<Receipt>): boolean {
  const items = lines.map((amount) => ({ description: "Item", quantity: null, unitPrice: null, amount }));
  return schemas.receipt.safeParse({ ...BLANK, ...amounts, items }).success;
}

it("accepts the usual ways of billing", () => {
  assert.ok(addsUp([11.9], { subtotal: 11.9, tax: 1.9, total: 11.9 }), "tax included");
  assert.ok(addsUp([11.9], { subtotal: 10, tax: 1.9, total: 11.9 }), "gross lines, net subtotal");
  assert.ok(addsUp([20], { subtotal: 18, discount: -2, tax: 1.5, tip: 4, total: 19.5 }), "discount first, tip on top");
  assert.ok(addsUp([9.02], { subtotal: 9.02, total: 9 }), "cash rounding");
  assert.ok(addsUp([1346000], { subtotal: 1346000, serviceCharge: 100950, tax: 144695, total: 1591600 }), "rupiah");
  assert.ok(addsUp([10], { subtotal: 10, tax: 2, total: -12 }), "refund");
  assert.ok(!addsUp([9.5], { total: 10 }), "too coarse for rounding");
});

it("passes any sound bill, and flags it once a line is lost", () => {
  const cents = fc.integer({ min: 200, max: 3000 });
  fc.assert(
    fc.property(fc.array(cents, { minLength: 2, maxLength: 8 }), fc.nat(150), (amounts, tax) => {
      const subtotal = amounts.reduce((a, b) => a + b);
      const figures = { subtotal: subtotal / 100, tax: tax / 1000, total: Math.round(subtotal + tax / 10) / 100 };
      const lines = amounts.map((amount) => amount / 100);
      return addsUp(lines, figures) && !addsUp(lines.slice(1), figures);
    }),
    { seed: 4 },
  );
});
