import { checkSettings, listen, type ServerSettings } from "../../server/listen.js";
import type { ModelFlags } from "../flags.js";
import { withModel } from "../model.js";
import { interrupted } from "../service.js";
import { type Job, printLines } from "../terminal.js";

export async function run(job: Job, flags: ModelFlags & ServerSettings): Promise<void> {
  checkSettings(flags);
  await withModel(flags, job, async (model) => {
    const server = await listen(await model(), flags);
    await printLines([`Listening on ${server.url}`]);
    await interrupted(job);
    await server.close();
  });
}
