import { finished } from "node:stream/promises";
import { openFolders } from "../../integrations/folders.js";
import type { ModelFlags } from "../flags.js";
import { withModel } from "../model.js";
import { interrupted, needing } from "../service.js";
import type { Job } from "../terminal.js";

export async function run(job: Job, names: readonly string[], flags: ModelFlags): Promise<void> {
  const { serveMcp } = await needing("@modelcontextprotocol/server", import("../../integrations/mcp.js"));
  const folders = await openFolders(names, { threads: flags.threads });
  await withModel(flags, job, async (model) => {
    const server = serveMcp(model, folders);
    await Promise.race([interrupted(job), finished(process.stdin, { writable: false })]).finally(() => server.close());
  });
}
