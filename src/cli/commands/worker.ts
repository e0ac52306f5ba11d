import type { ModelFlags } from "../flags.js";
import { withModel } from "../model.js";
import { QUEUE_PACKAGES } from "../queue.js";
import { interrupted, needing } from "../service.js";
import { type Job, printError } from "../terminal.js";

type Flags = ModelFlags & Readonly<{ queue: string; concurrency: number }>;

export async function run(job: Job, flags: Flags): Promise<void> {
  const { startWorker } = await needing(QUEUE_PACKAGES, import("../../queue/worker.js"));
  await withModel(flags, job, async (model) => {
    const worker = await startWorker(model, { ...flags, onNote: job.note, onError: printError });
    job.note("Waiting for files");
    await interrupted(job);
    await worker.close();
  });
}
