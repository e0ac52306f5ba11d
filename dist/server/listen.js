import { once } from "node:events";
import { isIPv6 } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { LaytextError } from "../errors.js";
import { createApp } from "./app.js";
import { isLoopback } from "./guards.js";
const SHORTEST_KEY = 16;
export function checkSettings({ host, port, key }) {
    const refuse = (message) => new LaytextError("INVALID_ARGUMENT", message);
    if (port < 0 || port > 65_535)
        throw refuse("The port must be from 0 to 65535.");
    if (key !== undefined && (key.length < SHORTEST_KEY || /[^!-~]/.test(key))) {
        throw refuse(`The key must be at least ${SHORTEST_KEY} ASCII characters, without spaces.`);
    }
    if (!key && !isLoopback(host))
        throw refuse("Listening beyond this machine needs a key. Set LAYTEXT_API_KEY.");
}
export async function listen(model, settings) {
    checkSettings(settings);
    const { host, port } = settings;
    const server = createAdaptorServer({ fetch: createApp(model, settings).fetch });
    await once(server.listen(port, host), "listening").catch((cause) => {
        const message = `Cannot listen on ${host}, port ${port} (${cause.code}). Choose another --port or --host.`;
        throw new LaytextError("INVALID_ARGUMENT", message, { cause });
    });
    return {
        url: `http://${isIPv6(host) ? `[${host}]` : host}:${server.address().port}`,
        close: async () => void (await once(server.close(), "close")),
    };
}
