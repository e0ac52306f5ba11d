import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Job } from "../../src/cli/terminal.ts";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

type Settings = Readonly<{ cwd?: string; env?: NodeJS.ProcessEnv; stdin?: string | Uint8Array }>;

/** Starts the command from its source. */
export function start(args: readonly string[], { cwd, env }: Settings = {}) {
  return spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...process.env, ...env } });
}

export async function laytext(args: readonly string[], settings: Settings = {}) {
  const child = start(args, settings);
  child.stdin.on("error", () => {}).end(settings.stdin);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code: code as number };
}

export const quietJob = (signal = new AbortController().signal): Job => ({ signal, onProgress() {}, note() {} });

/** A document of one page, with each text on a line of its own. */
export function pageOf(...lines: string[]): string {
  const segments = lines.map((text, row) => ({ text, box: [10, 20 * row, 10 + 6 * text.length, 20 * row + 10] }));
  return JSON.stringify({ pages: [{ width: 1000, height: 20 * lines.length, segments }] });
}
