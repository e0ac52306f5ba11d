import { withModel } from "../model.js";
import { QUEUE_PACKAGES } from "../queue.js";
import { interrupted, needing } from "../service.js";
import { printError } from "../terminal.js";
export async function run(job, flags) {
    const { startWorker } = await needing(QUEUE_PACKAGES, import("../../queue/worker.js"));
    await withModel(flags, job, async (model) => {
        const worker = await startWorker(model, { ...flags, onNote: job.note, onError: printError });
        job.note("Waiting for files");
        await interrupted(job);
        await worker.close();
    });
}
