import { checkSettings, listen, type ServerSettings } from "../../server/listen.ts";
import type { ModelFlags } from "../flags.ts";
import { withModel } from "../model.ts";
import { interrupted } from "../service.ts";
import { type Job, printLines } from "../terminal.ts";

export async function run(job: Job, flags: ModelFlags & ServerSettings): Promise<void> {
  checkSettings(flags);
  await withModel(flags, job, async (model) => {
    const server = await listen(await model(), flags);
    await printLines([`Listening on ${server.url}`]);
    await interrupted(job);
    await server.close();
  });
}
