import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { addAbortSignal } from "node:stream";
import type { Document } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import { readDocument } from "../readers/index.ts";
import { checkLimit, DEFAULT_LIMITS } from "../readers/options.ts";
import { walk } from "../readers/walk.ts";
import type { ReadFlags, TaskFlags } from "./flags.ts";
import type { Job } from "./terminal.ts";

export const STDIN = "-";

/** A document, and the path or bytes that it came from. */
export type Input = Readonly<{ source: string | Uint8Array; document: Document }>;

export async function readInput(file: string, flags: ReadFlags, { signal, onProgress }: Job): Promise<Input> {
  const { password, pages, threads } = flags;
  const source = file === STDIN ? await readStdin(signal) : file;
  return { source, document: await readDocument(source, { password, pages, threads, signal, onProgress }) };
}

/** The options of a task on this input, beside its own. */
export function callOptions({ source }: Input, { image, password }: TaskFlags, { signal }: Job) {
  return { image: image ?? source, password, signal };
}

export async function readStdin(signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of addAbortSignal(signal, process.stdin) as AsyncIterable<Buffer>) {
    size += chunk.length;
    checkLimit("bytes", size, DEFAULT_LIMITS);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a JSON file that a flag names. */
export async function readJsonFile(path: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    // The parser's message quotes the file, which may be a document that was named by mistake.
    const reason = cause instanceof SyntaxError ? "it is not JSON in UTF-8" : (cause as Error).message;
    throw new LaytextError("INVALID_ARGUMENT", `Cannot read ${path}: ${reason}.`, { cause });
  }
}

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => path !== STDIN && stats.isDirectory(),
    () => false,
  );

/** True also through links, and where a file system ignores case. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return first && second ? first.ino === second.ino && first.dev === second.dev : resolve(a) === resolve(b);
}

export async function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  for (const input of inputs) {
    if (!(await isSameFile(output, input))) continue;
    throw new LaytextError("INVALID_ARGUMENT", `Writing ${output} would overwrite ${input}. Name another file.`);
  }
}

/** Each named file, and the documents anywhere under each named folder other than `own`, once each. */
export async function listFiles(names: readonly string[], own: readonly string[], job: Job): Promise<string[]> {
  const files = new Map<string, string>();
  const skipped: string[] = [];
  const add = (file: string) => files.has(resolve(file)) || files.set(resolve(file), file);
  const isOwn = async (file: string) => (await Promise.all(own.map((path) => isSameFile(path, file)))).includes(true);
  for (const name of names) {
    if (!(await isFolder(name))) add(name);
    else for await (const file of walk(name, skipped)) if (!(await isOwn(file))) add(file);
    job.signal.throwIfAborted();
  }
  const others = skipped.filter((file) => !own.some((path) => resolve(path) === resolve(file)));
  if (others.length > 0) job.note(`Skipping what is not named like a document: ${others.length}, such as ${others[0]}`);
  if (files.size === 0) throw new LaytextError("FILE_NOT_FOUND", `There are no documents in ${names.join(", ")}.`);
  return [...files.values()];
}
