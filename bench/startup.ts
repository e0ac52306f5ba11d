// Compares `laytext --help` with bare Node, after `npm run build`: npx tsx bench/startup.ts [path of main.js]
import { execFileSync } from "node:child_process";

/** The fastest of many runs, since other work on the machine only ever adds time. */
function fastestMs(...args: string[]): number {
  const times = Array.from({ length: 30 }, () => {
    const started = performance.now();
    execFileSync(process.execPath, args, { env: {} });
    return performance.now() - started;
  });
  return Math.round(Math.min(...times));
}

console.log({ nodeMs: fastestMs("-e", ""), helpMs: fastestMs(process.argv[2] ?? "dist/cli/main.js", "--help") });
