import { failureOf, LaytextError } from "../errors.js";
import { printFailure } from "./terminal.js";
/** Any other failure of the model would repeat on every file, so it ends the run. */
const isDocumentsFault = (error) => error instanceof LaytextError && (error.code === "CONTEXT_OVERFLOW" || error.code === "LIMIT_EXCEEDED");
/** Gives `output` one result for each of its pending files, going on past those that fail. */
export async function runBatch(output, steps, job) {
    const tally = { passed: 0, incomplete: 0, failed: 0 };
    const begun = [];
    try {
        for (const [index, file] of output.pending.entries()) {
            job.signal.throwIfAborted();
            if (output.pending.length > 1)
                job.note(`[${index + 1}/${output.pending.length}] ${file}`);
            for (const next of output.pending.slice(index + begun.length, index + 1 + (steps.ahead ?? 0))) {
                begun.push(resultOf(next, steps, job.signal));
                // A failure is thrown when its file's turn comes.
                begun.at(-1).catch(() => { });
            }
            const result = await begun.shift();
            if ("error" in result)
                printFailure(result.error, file);
            tally["error" in result ? "failed" : result.ok ? "passed" : "incomplete"]++;
            await output.add(result);
        }
    }
    finally {
        await output.close();
    }
    return tally;
}
async function resultOf(file, steps, signal) {
    let document;
    try {
        document = await steps.read(file);
        return { file, ...(await steps.extract(document)) };
    }
    catch (error) {
        signal.throwIfAborted();
        if (document && !isDocumentsFault(error))
            throw error;
        return { file, ok: false, error: failureOf(error) };
    }
}
