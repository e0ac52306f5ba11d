import { LaytextError } from "../errors.js";
import { readBytes } from "../readers/bytes.js";
import { resolveReadOptions } from "../readers/options.js";
import { sendable } from "../remote/schema.js";
import { readStdin, STDIN } from "./inputs.js";
import { needing } from "./service.js";
export const QUEUE_PACKAGES = "bullmq ioredis";
/** With the file whose turn it is, this keeps 64 workers busy. */
const AHEAD = 63;
/** Lends `use` the steps that have workers do the extracting. */
export async function withQueue(url, given, { locale, password, pages }, { signal, note }, use) {
    const schema = sendable(given);
    if (!schema)
        throw new LaytextError("INVALID_ARGUMENT", "Workers run no code of yours. Give --queue a JSON Schema.");
    const { openQueue } = await needing(QUEUE_PACKAGES, import("../queue/client.js"));
    const queue = await openQueue(url, signal);
    try {
        if (!(await queue.hasWorkers()))
            note("No worker is running yet. Start one with: laytext worker --queue URL");
        await use({
            ahead: AHEAD,
            read: (file) => (file === STDIN ? readStdin(signal) : readBytes(file, resolveReadOptions({ signal }))),
            extract: (bytes) => queue.extract({ file: Buffer.from(bytes).toString("base64"), schema, locale, password, pages }),
        });
    }
    finally {
        await queue.close();
    }
}
