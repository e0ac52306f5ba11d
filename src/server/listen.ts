import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { LaytextError } from "../errors.ts";
import type { Model } from "../model.ts";
import { createApp } from "./app.ts";
import { type GuardSettings, isLoopback } from "./guards.ts";

export type ServerSettings = GuardSettings & Readonly<{ port: number; threads?: number }>;

/** `close` lets the requests in progress finish. */
export type Listening = Readonly<{ url: string; close(): Promise<void> }>;

const SHORTEST_KEY = 16;

export function checkSettings({ host, port, key }: ServerSettings): void {
  const refuse = (message: string) => new LaytextError("INVALID_ARGUMENT", message);
  if (port < 0 || port > 65_535) throw refuse("The port must be from 0 to 65535.");
  if (key !== undefined && (key.length < SHORTEST_KEY || /[^!-~]/.test(key))) {
    throw refuse(`The key must be at least ${SHORTEST_KEY} ASCII characters, without spaces.`);
  }
  if (!key && !isLoopback(host)) throw refuse("Listening beyond this machine needs a key. Set LAYTEXT_API_KEY.");
}

export async function listen(model: Model, settings: ServerSettings): Promise<Listening> {
  checkSettings(settings);
  const { host, port } = settings;
  const server = createAdaptorServer({ fetch: createApp(model, settings).fetch }) as Server;
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const message = `Cannot listen on ${host}, port ${port} (${cause.code}). Choose another --port or --host.`;
    throw new LaytextError("INVALID_ARGUMENT", message, { cause });
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: async () => void (await once(server.close(), "close")),
  };
}
