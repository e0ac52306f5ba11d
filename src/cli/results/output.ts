import { type FileHandle, mkdir, open, readFile, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { LaytextError } from "../../errors.ts";
import { writeAt, writeAtomically, writeFailure } from "../../models/files.ts";
import { STDIN } from "../inputs.ts";
import { write } from "../terminal.ts";
import type { Entry, Format, Result } from "./format.ts";

/** Where results go. Nothing is written before the first result, so a run that cannot start leaves no trace. */
export type Output = Readonly<{
  /** The files that still need a result. */
  pending: readonly string[];
  add(result: Result): Promise<void>;
  close(): Promise<void>;
}>;

export function toStdout(format: Format, files: readonly string[]): Output {
  let started = false;
  return {
    pending: files,
    async add(result) {
      await write((started ? format.separator : format.header) + format.encode(result));
      started = true;
    },
    close: async () => (started ? write(format.footer) : undefined),
  };
}

/** A file that is whole after every result, so that a stopped run loses nothing. */
export async function toFile(path: string, format: Format, files: readonly string[], resume = false): Promise<Output> {
  const earlier = await readEarlier(path, format, resume);
  const named = new Set(files.map((file) => resolve(file)));
  const kept = earlier?.filter(({ file, failed }) => !(failed && named.has(resolve(file))));
  const done = new Set(kept?.filter(({ file }) => file !== STDIN).map(({ file }) => resolve(file)));
  const start = (format.mark ?? "") + format.header + (kept ?? []).map(({ text }) => text).join(format.separator);
  let [end, empty] = [Buffer.byteLength(start), !kept?.length];
  let handle: FileHandle | undefined;
  return {
    pending: files.filter((file) => !done.has(resolve(file))),
    async add(result) {
      const text = (empty ? "" : format.separator) + format.encode(result);
      try {
        handle ??= await (kept ? reopen : create)(path, start + format.footer);
        await replaceTail(handle, end, text + format.footer);
      } catch (cause) {
        if (handle) await replaceTail(handle, end, format.footer).catch(() => {});
        throw writeFailure(path, cause);
      }
      [end, empty] = [end + Buffer.byteLength(text), false];
    },
    close: async () => handle?.close(),
  };
}

async function readEarlier(path: string, format: Format, resume: boolean): Promise<Entry[] | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) return undefined;
  const refuse = (reason: string, cause?: unknown) =>
    new LaytextError("INVALID_ARGUMENT", `${path} ${reason}.`, { cause });
  if (!stats.isFile()) throw refuse("is not a plain file. Name a new one, or leave out --out to write to stdout");
  if (stats.size === 0) return [];
  if (!resume) throw refuse("exists. Pass --resume to add to it, or name another file");
  try {
    return format.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
  } catch (cause) {
    throw refuse("is not the output of a run with this schema and format, so it is left as it is", cause);
  }
}

async function create(path: string, content: string): Promise<FileHandle> {
  await mkdir(dirname(path), { recursive: true });
  const handle = await open(path, "wx");
  await replaceTail(handle, 0, content);
  return handle;
}

/** Replaces the file behind any link, and keeps who may read it. */
async function reopen(path: string, content: string): Promise<FileHandle> {
  const target = await realpath(path);
  await writeAtomically(target, content, (await stat(target)).mode);
  return open(target, "r+");
}

async function replaceTail(handle: FileHandle, position: number, text: string): Promise<void> {
  const bytes = Buffer.from(text);
  await writeAt(handle, bytes, position);
  await handle.truncate(position + bytes.length);
}
