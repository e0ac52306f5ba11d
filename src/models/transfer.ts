import { constants, type FileHandle, open, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Dispatcher, EnvHttpProxyAgent, fetch, type Response } from "undici";
import type { HubFile } from "./download.ts";
import { writeAt } from "./files.ts";
import { hubSettings } from "./settings.ts";

type Report = (done: number, total?: number) => void;

/** Tries in a row that bring no new bytes. */
const ATTEMPTS = 3;
/** Only small settings files are pinned without a size. */
const LARGEST_UNSIZED = 16 << 20;

/** A failure that another try may not meet. */
class Interruption extends Error {}

/** Completes the file at `partial` from the hub, going on after dropped connections. True if it kept earlier bytes. */
export async function transfer(file: HubFile, partial: string, report: Report, signal?: AbortSignal): Promise<boolean> {
  const { timeoutMs } = hubSettings();
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: timeoutMs, bodyTimeout: timeoutMs });
  const handle = await open(partial, constants.O_WRONLY | constants.O_CREAT);
  const length = async () => (await handle.stat()).size;
  try {
    const resumed = (await length()) > 0;
    for (let failures = 0; ;) {
      const from = await length();
      try {
        await receive(await request(file, from, dispatcher, signal), file, handle, report);
        await handle.sync();
        return resumed;
      } catch (error) {
        failures = (await length()) > from ? 0 : failures + 1;
        if (!(error instanceof Interruption) || failures === ATTEMPTS) throw error;
        await sleep(250 * failures, undefined, { signal });
      }
    }
  } finally {
    const empty = (await length()) === 0;
    await Promise.all([handle.close(), dispatcher.destroy()]);
    if (empty) await rm(partial, { force: true });
  }
}

async function request(file: HubFile, from: number, dispatcher: Dispatcher, signal?: AbortSignal): Promise<Response> {
  const { endpoint, token } = hubSettings();
  const url = URL.canParse(endpoint) && new URL(`${endpoint}/${file.repo}/resolve/${file.revision}/${file.name}`);
  if (!url || url.username || url.password) throw new Error("HF_ENDPOINT must be a URL without a user or password");
  if (token && !/^[!-~]+$/.test(token)) throw new Error("HF_TOKEN holds characters that no token has");
  // `fetch` drops the authorization header when a redirect leaves the origin.
  const headers = {
    "accept-encoding": "identity",
    ...(token && { authorization: `Bearer ${token}` }),
    ...(from > 0 && { range: `bytes=${from}-` }),
  };
  const response = await fetch(url, { headers, dispatcher, signal }).catch((error) => {
    throw interruption(`${url.origin} cannot be reached`, error);
  });
  if (response.ok || (response.status === 416 && from > 0)) return response;
  await response.body?.cancel();
  const reason = `${url.origin} answered with status ${response.status}`;
  if (response.status === 429 || response.status >= 500) throw new Interruption(reason);
  throw new Error(`${reason}. Check HF_ENDPOINT and HF_TOKEN`);
}

async function receive(response: Response, file: HubFile, handle: FileHandle, report: Report): Promise<void> {
  const nothingLeft = response.status === 416;
  if (nothingLeft) return;
  // A server may ignore the range and send the whole file.
  let position = Number(/^bytes (\d+)-/.exec(response.headers.get("content-range") ?? "")?.[1] ?? 0);
  const total = file.size ?? position + Number(response.headers.get("content-length"));
  report(position, total);
  for await (const chunk of chunksOf(response)) {
    if (position + chunk.length > (file.size ?? LARGEST_UNSIZED)) {
      await handle.truncate();
      throw new Error("the server's file is larger than the pinned one");
    }
    await writeAt(handle, chunk, position);
    position += chunk.length;
    report(position, Math.max(total, position));
  }
  if (position < (file.size ?? 0)) throw new Interruption(`the server sent ${position} of ${file.size} bytes`);
}

async function* chunksOf(response: Response): AsyncGenerator<Uint8Array> {
  try {
    yield* response.body ?? [];
  } catch (error) {
    throw interruption("the connection broke", error as Error);
  }
}

function interruption(what: string, error: Error): Interruption {
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  return new Interruption(`${what} (${message || code})`, { cause: error });
}
