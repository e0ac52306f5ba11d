// The worker process. It answers one request at a time, and ends when its parent does.
import { LaytextError } from "../../errors.ts";
import { jobs } from "./jobs.ts";
import type { Reply, Request } from "./process.ts";

async function answer({ job, args }: Request): Promise<Reply> {
  try {
    return { value: await (jobs[job] as (...args: readonly unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    const { message, cause } = error as Error;
    const code = error instanceof LaytextError ? error.code : undefined;
    return { failure: { code, message, cause: cause instanceof Error ? cause.message : undefined } };
  }
}

process.on("message", async (request: Request) => process.send?.(await answer(request)));
process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group. What it means is for the parent to decide.
process.on("SIGINT", () => {});
