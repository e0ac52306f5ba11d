import { z } from "zod";
/** Whatever amounts were found, so that sums are checked even while another field is missing. */
declare const Amounts: z.ZodObject<{
    subtotal: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    discount: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    shipping: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    serviceCharge: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    tax: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    tip: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    total: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    items: z.ZodArray<z.ZodObject<{
        amount: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
type Amounts = z.infer<typeof Amounts>;
/**
 * Refinements that report sums which no usual way of billing explains.
 * `steps` are the coins and notes that a total may be rounded to.
 */
export declare function sumChecks(steps: readonly number[]): z.core.$ZodCheck<Amounts>[];
export {};
