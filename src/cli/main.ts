#!/usr/bin/env node
import { createProgram } from "./program.ts";
import { printError } from "./terminal.ts";

const INTERRUPTS = { SIGINT: 130, SIGTERM: 143 };
const controller = new AbortController();

// The first signal lets files be closed and the model be freed. A second one does not wait.
for (const [name, code] of Object.entries(INTERRUPTS)) {
  process.on(name, () => {
    if (controller.signal.aborted) process.exit(code);
    process.exitCode = code;
    controller.abort();
  });
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave once it has enough.
  if (error.code !== "EPIPE") fail(error);
  controller.abort();
});
process.stderr.on("error", () => {});

function fail(error: unknown): void {
  if (controller.signal.aborted) return;
  printError(error);
  process.exitCode = 1;
}

await createProgram(controller.signal).parseAsync().catch(fail);
