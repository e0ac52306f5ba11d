import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { program } from "../programs.ts";

const { path, needed } = program("valkey-server", "redis-server");
export const needsRedis = needed;

export function until(stream, pattern) {
  return new Promise((resolve) => stream.on("data", (text) => pattern.test(text) && resolve(text)));
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startRedis(cwd) {
  const port = await freePort();
  const server = spawn(path, ["--port", port, "--bind", "127.0.0.1", "--save", ""], { cwd });
  await until(server.stdout, /Ready to accept/);
  return { server, url: `redis://127.0.0.1:${port}` };
}
