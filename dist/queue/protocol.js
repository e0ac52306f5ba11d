import { Redis } from "ioredis";
import { z } from "zod";
import { LaytextError } from "../errors.js";
import { SentSchema } from "../remote/schema.js";
export const QUEUE = "laytext-extract";
/** `file` is the content in base64, so that workers need no shared disk. */
export const Order = z.object({
    file: z.string(),
    schema: SentSchema,
    locale: z.string().optional(),
    password: z.string().optional(),
    pages: z.array(z.number()).optional(),
});
export const queueFailure = (cause) => new LaytextError("QUEUE_FAILED", `The queue's server failed: ${cause.message}`);
/** Fails at once if the server is not there. A connection that breaks later is made again. */
export async function connect(url, options = {}) {
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
        throw new LaytextError("INVALID_ARGUMENT", "The queue must be a URL such as redis://127.0.0.1:6379.");
    }
    const redis = new Redis(url, { ...options, lazyConnect: true, password: process.env.LAYTEXT_QUEUE_PASSWORD });
    let reason;
    redis.on("error", (error) => (reason = error));
    await redis.connect().catch((error) => {
        redis.disconnect();
        throw queueFailure(reason ?? error);
    });
    return redis;
}
