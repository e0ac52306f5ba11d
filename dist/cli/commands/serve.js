import { checkSettings, listen } from "../../server/listen.js";
import { withModel } from "../model.js";
import { interrupted } from "../service.js";
import { printLines } from "../terminal.js";
export async function run(job, flags) {
    checkSettings(flags);
    await withModel(flags, job, async (model) => {
        const server = await listen(await model(), flags);
        await printLines([`Listening on ${server.url}`]);
        await interrupted(job);
        await server.close();
    });
}
