import { z } from "zod";
declare const invoice: z.ZodObject<{
    invoiceNumber: z.ZodString;
    issueDate: z.ZodISODate;
    dueDate: z.ZodNullable<z.ZodISODate>;
    seller: z.ZodNullable<z.ZodString>;
    buyer: z.ZodNullable<z.ZodString>;
    currency: z.ZodNullable<z.ZodCustomStringFormat<"currency">>;
    subtotal: z.ZodNullable<z.ZodNumber>;
    discount: z.ZodNullable<z.ZodNumber>;
    shipping: z.ZodNullable<z.ZodNumber>;
    tax: z.ZodNullable<z.ZodNumber>;
    total: z.ZodNumber;
    items: z.ZodArray<z.ZodObject<{
        description: z.ZodString;
        quantity: z.ZodNullable<z.ZodNumber>;
        unitPrice: z.ZodNullable<z.ZodNumber>;
        amount: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const receipt: z.ZodObject<{
    merchant: z.ZodNullable<z.ZodString>;
    address: z.ZodNullable<z.ZodString>;
    phone: z.ZodNullable<z.ZodString>;
    date: z.ZodNullable<z.ZodISODate>;
    time: z.ZodNullable<z.ZodISOTime>;
    currency: z.ZodNullable<z.ZodCustomStringFormat<"currency">>;
    subtotal: z.ZodNullable<z.ZodNumber>;
    discount: z.ZodNullable<z.ZodNumber>;
    serviceCharge: z.ZodNullable<z.ZodNumber>;
    tax: z.ZodNullable<z.ZodNumber>;
    tip: z.ZodNullable<z.ZodNumber>;
    total: z.ZodNumber;
    items: z.ZodArray<z.ZodObject<{
        description: z.ZodString;
        quantity: z.ZodNullable<z.ZodNumber>;
        unitPrice: z.ZodNullable<z.ZodNumber>;
        amount: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
}, z.core.$strip>;
/** Ready-made schemas. They are ordinary zod schemas, and `extract` treats them like any other. */
export declare const schemas: {
    readonly invoice: z.ZodObject<{
        invoiceNumber: z.ZodString;
        issueDate: z.ZodISODate;
        dueDate: z.ZodNullable<z.ZodISODate>;
        seller: z.ZodNullable<z.ZodString>;
        buyer: z.ZodNullable<z.ZodString>;
        currency: z.ZodNullable<z.ZodCustomStringFormat<"currency">>;
        subtotal: z.ZodNullable<z.ZodNumber>;
        discount: z.ZodNullable<z.ZodNumber>;
        shipping: z.ZodNullable<z.ZodNumber>;
        tax: z.ZodNullable<z.ZodNumber>;
        total: z.ZodNumber;
        items: z.ZodArray<z.ZodObject<{
            description: z.ZodString;
            quantity: z.ZodNullable<z.ZodNumber>;
            unitPrice: z.ZodNullable<z.ZodNumber>;
            amount: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    readonly receipt: z.ZodObject<{
        merchant: z.ZodNullable<z.ZodString>;
        address: z.ZodNullable<z.ZodString>;
        phone: z.ZodNullable<z.ZodString>;
        date: z.ZodNullable<z.ZodISODate>;
        time: z.ZodNullable<z.ZodISOTime>;
        currency: z.ZodNullable<z.ZodCustomStringFormat<"currency">>;
        subtotal: z.ZodNullable<z.ZodNumber>;
        discount: z.ZodNullable<z.ZodNumber>;
        serviceCharge: z.ZodNullable<z.ZodNumber>;
        tax: z.ZodNullable<z.ZodNumber>;
        tip: z.ZodNullable<z.ZodNumber>;
        total: z.ZodNumber;
        items: z.ZodArray<z.ZodObject<{
            description: z.ZodString;
            quantity: z.ZodNullable<z.ZodNumber>;
            unitPrice: z.ZodNullable<z.ZodNumber>;
            amount: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
};
export type Invoice = z.infer<typeof invoice>;
export type Receipt = z.infer<typeof receipt>;
export {};
