import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Outcome } from "../tasks/extract.ts";
import { connect, type JobData, type Order, QUEUE, queueFailure } from "./protocol.ts";

export type QueueClient = Readonly<{
  hasWorkers(): Promise<boolean>;
  extract(order: Order): Promise<Outcome>;
  /** Withdraws the orders that are still waiting. */
  close(): Promise<void>;
}>;

const POLL_MS = 200;
/** A job whose sender has died is removed by the first one that ends after this long. */
const ORPHANED = { age: 24 * 3600 };
const JOB = {
  attempts: 3,
  backoff: { type: "fixed", delay: 1000 },
  removeOnComplete: ORPHANED,
  removeOnFail: ORPHANED,
};

export async function openQueue(url: string, signal: AbortSignal): Promise<QueueClient> {
  const connection = await connect(url);
  const queue = new Queue<JobData>(QUEUE, { connection, defaultJobOptions: JOB }).on("error", () => {});
  const [closing, pending] = [new AbortController(), new Set<Promise<unknown>>()];
  const stop = AbortSignal.any([signal, closing.signal]);
  setMaxListeners(0, stop);

  /** The job's own state is asked, since an event can be missed while the connection is down. */
  async function outcomeOf(order: Order): Promise<Outcome> {
    stop.throwIfAborted();
    // With an id of our own, an `add` that is sent again after a broken connection makes no second job.
    const jobId = randomUUID();
    try {
      await queue.add("extract", { order }, { jobId });
      while (!["completed", "failed", "unknown"].includes(await queue.getJobState(jobId))) {
        await sleep(POLL_MS, undefined, { signal: stop });
      }
      const job = await queue.getJob(jobId);
      const message = job ? `No worker finished it: ${job.failedReason}` : "The queue's server lost the job.";
      return job?.data.outcome ?? { ok: false, error: { code: "QUEUE_FAILED", message } };
    } catch (cause) {
      stop.throwIfAborted();
      throw queueFailure(cause);
    } finally {
      if (connection.status === "ready") await queue.remove(jobId).catch(() => {});
    }
  }

  return {
    // Some hosted servers refuse to list their clients.
    hasWorkers: async () => (await queue.getWorkersCount().catch(() => 1)) > 0,
    extract(order) {
      const outcome: Promise<Outcome> = outcomeOf(order).finally(() => pending.delete(outcome));
      pending.add(outcome);
      return outcome;
    },
    async close() {
      closing.abort();
      await Promise.allSettled(pending);
      await queue.close();
      connection.disconnect();
    },
  };
}
