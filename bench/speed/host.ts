// The process of a contender that runs in Node: node host.js PEER SETUP_AS_JSON
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Handler, Setup } from "./protocol.ts";

const TICK_MS = 10;

process.on("uncaughtException", (error) => {
  console.error(error.message.split("\n")[0]);
  process.exit(1);
});

const [peer, setup] = process.argv.slice(2);
const { open } = (await import(`./peers/${peer}.js`)) as { open(setup: Setup): Promise<Handler> };
const handle = await open(JSON.parse(setup!));
const delays = monitorEventLoopDelay({ resolution: TICK_MS });
delays.enable();
await sleep(2 * TICK_MS);

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request === "stall") {
    // The monitor sees a stall only at its next tick.
    await sleep(2 * TICK_MS);
    console.log(JSON.stringify({ stallMs: Math.max(0, delays.max / 1e6 - TICK_MS) }));
  } else console.log(JSON.stringify(await handle(request)));
}
process.exit();
