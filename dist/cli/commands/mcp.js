import { finished } from "node:stream/promises";
import { openFolders } from "../../integrations/folders.js";
import { withModel } from "../model.js";
import { interrupted, needing } from "../service.js";
export async function run(job, names, flags) {
    const { serveMcp } = await needing("@modelcontextprotocol/server", import("../../integrations/mcp.js"));
    const folders = await openFolders(names, { threads: flags.threads });
    await withModel(flags, job, async (model) => {
        const server = serveMcp(model, folders);
        await Promise.race([interrupted(job), finished(process.stdin, { writable: false })]).finally(() => server.close());
    });
}
