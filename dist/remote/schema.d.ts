import { z } from "zod";
import type { Schema } from "../tasks/extract.ts";
/** A schema as another process names it. It is never a path. */
export declare const SentSchema: z.ZodUnion<readonly [z.ZodEnum<{
    invoice: "invoice";
    receipt: "receipt";
}>, z.ZodRecord<z.ZodString, z.ZodUnknown>]>;
export type SentSchema = z.infer<typeof SentSchema>;
export declare const schemaOf: (sent: SentSchema) => Schema;
/** Undefined for a schema that holds code. */
export declare function sendable(schema: Schema): SentSchema | undefined;
