// The worker process. It answers one request at a time, and ends when its parent does.
import { LaytextError } from "../../errors.js";
import { jobs } from "./jobs.js";
async function answer({ job, args }) {
    try {
        return { value: await jobs[job](...args) };
    }
    catch (error) {
        const { message, cause } = error;
        const code = error instanceof LaytextError ? error.code : undefined;
        return { failure: { code, message, cause: cause instanceof Error ? cause.message : undefined } };
    }
}
process.on("message", async (request) => process.send?.(await answer(request)));
process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group. What it means is for the parent to decide.
process.on("SIGINT", () => { });
