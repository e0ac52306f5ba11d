import { Redis, type RedisOptions } from "ioredis";
import { z } from "zod";
import { LaytextError } from "../errors.ts";
import { SentSchema } from "../remote/schema.ts";
import type { Outcome } from "../tasks/extract.ts";

export const QUEUE = "laytext-extract";

/** `file` is the content in base64, so that workers need no shared disk. */
export const Order = z.object({
  file: z.string(),
  schema: SentSchema,
  locale: z.string().optional(),
  password: z.string().optional(),
  pages: z.array(z.number()).optional(),
});

export type Order = z.infer<typeof Order>;

/**
 * A job's data. The outcome takes the order's place, so a document leaves the server once it is read.
 * It is not the job's return value, which BullMQ copies into a stream of events that outlives the job.
 */
export type JobData = Readonly<{ order?: Order; outcome?: Outcome }>;

export const queueFailure = (cause: unknown): LaytextError =>
  new LaytextError("QUEUE_FAILED", `The queue's server failed: ${(cause as Error).message}`);

/** Fails at once if the server is not there. A connection that breaks later is made again. */
export async function connect(url: string, options: Pick<RedisOptions, "maxRetriesPerRequest"> = {}): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new LaytextError("INVALID_ARGUMENT", "The queue must be a URL such as redis://127.0.0.1:6379.");
  }
  const redis = new Redis(url, { ...options, lazyConnect: true, password: process.env.LAYTEXT_QUEUE_PASSWORD });
  let reason: unknown;
  redis.on("error", (error) => (reason = error));
  await redis.connect().catch((error) => {
    redis.disconnect();
    throw queueFailure(reason ?? error);
  });
  return redis;
}
