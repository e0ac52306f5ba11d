import { type Job, Worker } from "bullmq";
import { type ErrorCode, failureOf, LaytextError } from "../errors.ts";
import type { Model } from "../model.ts";
import { schemaOf } from "../remote/schema.ts";
import type { Outcome } from "../tasks/extract.ts";
import { checked } from "../tasks/options.ts";
import { connect, type JobData, Order, QUEUE, queueFailure } from "./protocol.ts";

export type WorkerSettings = Readonly<{
  queue: string;
  concurrency: number;
  onNote(text: string): void;
  onError(error: unknown): void;
}>;

/** A dead worker's job goes to another within about 20 seconds. A file that outlasts four workers is given up. */
const LEASE = { lockDuration: 10_000, stalledInterval: 5000, maxStalledCount: 3 };

/** Faults of this machine and not of the order, so another attempt may go better. */
const OWN_FAULTS: readonly ErrorCode[] = [
  "ENGINE_FAILED",
  "ENGINE_UNAVAILABLE",
  "OCR_UNAVAILABLE",
  "MODEL_INVALID",
  "MODEL_NOT_FOUND",
  "DOWNLOAD_FAILED",
];

async function outcomeOf(model: Model, order: unknown): Promise<Outcome> {
  try {
    const { file, schema, ...options } = checked("order", Order, order);
    return await model.extract(Buffer.from(file, "base64"), schemaOf(schema), options);
  } catch (error) {
    if (error instanceof LaytextError && OWN_FAULTS.includes(error.code)) throw error;
    return { ok: false, error: failureOf(error) };
  }
}

/** Takes jobs until it is closed, which waits for those in hand. */
export async function startWorker(load: () => Promise<Model>, settings: WorkerSettings) {
  const { queue, concurrency, onNote, onError } = settings;
  const connection = await connect(queue, { maxRetriesPerRequest: null });
  const model = await load().catch((error) => {
    connection.disconnect();
    throw error;
  });
  const work = async (job: Job<JobData>): Promise<void> => {
    // Its last worker may have died just after storing the outcome.
    if (job.data.outcome) return;
    onNote(`Taking job ${job.id}`);
    await job.updateData({ outcome: await outcomeOf(model, job.data.order) });
  };
  const worker = new Worker<JobData>(QUEUE, work, { connection, concurrency, ...LEASE });
  worker.on("failed", (_, error) => onError(error)).on("error", (error) => onError(queueFailure(error)));
  return {
    async close(): Promise<void> {
      await worker.close(connection.status !== "ready");
      connection.disconnect();
    },
  };
}
