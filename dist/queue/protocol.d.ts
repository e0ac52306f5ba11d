import { Redis, type RedisOptions } from "ioredis";
import { z } from "zod";
import { LaytextError } from "../errors.ts";
import type { Outcome } from "../tasks/extract.ts";
export declare const QUEUE = "laytext-extract";
/** `file` is the content in base64, so that workers need no shared disk. */
export declare const Order: z.ZodObject<{
    file: z.ZodString;
    schema: z.ZodUnion<readonly [z.ZodEnum<{
        invoice: "invoice";
        receipt: "receipt";
    }>, z.ZodRecord<z.ZodString, z.ZodUnknown>]>;
    locale: z.ZodOptional<z.ZodString>;
    password: z.ZodOptional<z.ZodString>;
    pages: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
}, z.core.$strip>;
export type Order = z.infer<typeof Order>;
/**
 * A job's data. The outcome takes the order's place, so a document leaves the server once it is read.
 * It is not the job's return value, which BullMQ copies into a stream of events that outlives the job.
 */
export type JobData = Readonly<{
    order?: Order;
    outcome?: Outcome;
}>;
export declare const queueFailure: (cause: unknown) => LaytextError;
/** Fails at once if the server is not there. A connection that breaks later is made again. */
export declare function connect(url: string, options?: Pick<RedisOptions, "maxRetriesPerRequest">): Promise<Redis>;
