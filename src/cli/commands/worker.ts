import type { ModelFlags } from "../flags.ts";
import { withModel } from "../model.ts";
import { QUEUE_PACKAGES } from "../queue.ts";
import { interrupted, needing } from "../service.ts";
import { type Job, printError } from "../terminal.ts";

type Flags = ModelFlags & Readonly<{ queue: string; concurrency: number }>;

export async function run(job: Job, flags: Flags): Promise<void> {
  const { startWorker } = await needing(QUEUE_PACKAGES, import("../../queue/worker.ts"));
  await withModel(flags, job, async (model) => {
    const worker = await startWorker(model, { ...flags, onNote: job.note, onError: printError });
    job.note("Waiting for files");
    await interrupted(job);
    await worker.close();
  });
}
