import { z } from "zod";
import { sumChecks } from "./schema/sums.ts";

// Keys are the model's questions. None has a description, since each word costs time on every document.
const text = z.string().nullable();
const number = z.number().nullable();
const currency = z.stringFormat("currency", /^[A-Z]{3}$/).nullable();
const items = z.array(z.object({ description: z.string(), quantity: number, unitPrice: number, amount: number }));

const invoice = z
  .object({
    invoiceNumber: z.string(),
    issueDate: z.iso.date(),
    dueDate: z.iso.date().nullable(),
    seller: text,
    buyer: text,
    currency,
    subtotal: number,
    discount: number,
    shipping: number,
    tax: number,
    total: z.number(),
    items,
  })
  .check(...sumChecks([0.05, 1]));

const receipt = z
  .object({
    merchant: text,
    address: text,
    phone: text,
    date: z.iso.date().nullable(),
    time: z.iso.time().nullable(),
    currency,
    subtotal: number,
    discount: number,
    serviceCharge: number,
    tax: number,
    tip: number,
    total: z.number(),
    items,
  })
  .check(...sumChecks([0.05, 0.1, 1, 100, 500]));

/** Ready-made schemas. They are ordinary zod schemas, and `extract` treats them like any other. */
export const schemas = { invoice, receipt } as const;

export type Invoice = z.infer<typeof invoice>;
export type Receipt = z.infer<typeof receipt>;
