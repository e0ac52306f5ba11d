import { LaytextError } from "../errors.ts";
import { readBytes } from "../readers/bytes.ts";
import { resolveReadOptions } from "../readers/options.ts";
import { sendable } from "../remote/schema.ts";
import type { Schema } from "../tasks/extract.ts";
import type { Steps } from "./batch.ts";
import type { TaskFlags } from "./flags.ts";
import { readStdin, STDIN } from "./inputs.ts";
import { needing } from "./service.ts";
import type { Job } from "./terminal.ts";

export const QUEUE_PACKAGES = "bullmq ioredis";
/** With the file whose turn it is, this keeps 64 workers busy. */
const AHEAD = 63;

/** Lends `use` the steps that have workers do the extracting. */
export async function withQueue(
  url: string,
  given: Schema,
  { locale, password, pages }: TaskFlags,
  { signal, note }: Job,
  use: (steps: Steps<Uint8Array>) => Promise<void>,
): Promise<void> {
  const schema = sendable(given);
  if (!schema) throw new LaytextError("INVALID_ARGUMENT", "Workers run no code of yours. Give --queue a JSON Schema.");
  const { openQueue } = await needing(QUEUE_PACKAGES, import("../queue/client.ts"));
  const queue = await openQueue(url, signal);
  try {
    if (!(await queue.hasWorkers())) note("No worker is running yet. Start one with: laytext worker --queue URL");
    await use({
      ahead: AHEAD,
      read: (file) => (file === STDIN ? readStdin(signal) : readBytes(file, resolveReadOptions({ signal }))),
      extract: (bytes) =>
        queue.extract({ file: Buffer.from(bytes).toString("base64"), schema, locale, password, pages }),
    });
  } finally {
    await queue.close();
  }
}
