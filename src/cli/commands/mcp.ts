import { finished } from "node:stream/promises";
import { openFolders } from "../../integrations/folders.ts";
import type { ModelFlags } from "../flags.ts";
import { withModel } from "../model.ts";
import { interrupted, needing } from "../service.ts";
import type { Job } from "../terminal.ts";

export async function run(job: Job, names: readonly string[], flags: ModelFlags): Promise<void> {
  const { serveMcp } = await needing("@modelcontextprotocol/server", import("../../integrations/mcp.ts"));
  const folders = await openFolders(names, { threads: flags.threads });
  await withModel(flags, job, async (model) => {
    const server = serveMcp(model, folders);
    await Promise.race([interrupted(job), finished(process.stdin, { writable: false })]).finally(() => server.close());
  });
}
