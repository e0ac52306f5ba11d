import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { z } from "zod";
import { LaytextError } from "../errors.ts";

/** What a file of weights is to the user. It picks the error codes and the word in messages. */
export type Role = "model" | "adapter";

const CODES = {
  model: { missing: "MODEL_NOT_FOUND", invalid: "MODEL_INVALID" },
  adapter: { missing: "ADAPTER_NOT_FOUND", invalid: "ADAPTER_INVALID" },
} as const;

export function unusable(role: Role, path: string, reason: string, cause?: unknown): LaytextError {
  return new LaytextError(CODES[role].invalid, `Cannot use ${path} as ${role} weights: ${reason}.`, { cause });
}

/** Names the cause of a failure to open, read or parse `path`. */
function readFailure(role: Role, path: string, cause: unknown): LaytextError {
  if (cause instanceof LaytextError) return cause;
  const { code, message } = cause as NodeJS.ErrnoException;
  if (code !== "ENOENT" && code !== "ENOTDIR") return unusable(role, path, message, cause);
  return new LaytextError(CODES[role].missing, `There is no ${role} file at ${path}.`, { cause });
}

export const exists = (path: string): Promise<boolean> => stat(path).then(Boolean, () => false);

export type OpenFile = Readonly<{ size: number; read(offset: number, length: number): Promise<Buffer<ArrayBuffer>> }>;

/** Lends `use` an open file. Each read is whole and has its own memory, so typed arrays may view it. */
export async function withFile<T>(role: Role, path: string, use: (file: OpenFile) => Promise<T>): Promise<T> {
  let handle: FileHandle | undefined;
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw unusable(role, path, "it is not a file");
    handle = await open(path);
    const read = async (offset: number, length: number) => {
      if (offset + length > stats.size) throw unusable(role, path, "it is cut short");
      const bytes = Buffer.from(new ArrayBuffer(length));
      for (let done = 0; done < length;) {
        const { bytesRead } = await handle!.read(bytes, done, Math.min(length - done, 1 << 30), offset + done);
        if (bytesRead === 0) throw unusable(role, path, "it is cut short");
        done += bytesRead;
      }
      return bytes;
    };
    return await use({ size: stats.size, read });
  } catch (cause) {
    throw readFailure(role, path, cause);
  } finally {
    await handle?.close();
  }
}

/** Checks `value`, which came from the file at `path`, and names the first field that is wrong. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, role: Role, path: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  throw unusable(role, path, `${z.core.toDotPath(issue.path) || "its content"} is not supported (${issue.message})`);
}

/** Reads one of a checkpoint's JSON files. */
export async function readModelJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    return validate(schema, JSON.parse(new TextDecoder().decode(await readFile(path))), "model", path);
  } catch (cause) {
    throw readFailure("model", path, cause);
  }
}

/** Turns a refusal by the file system into a typed error, and passes any other error on. */
export function writeFailure(path: string, cause: unknown): unknown {
  if (!(cause instanceof Error && "syscall" in cause)) return cause;
  return new LaytextError("INVALID_ARGUMENT", `Cannot write ${path}: ${cause.message}.`, { cause });
}

/** Readers of `path` see the old file or the whole new one, never a part. A failure leaves nothing behind. */
export async function writeAtomically(
  path: string,
  content: Parameters<typeof writeFile>[1],
  mode?: number,
): Promise<void> {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    const handle = await open(temporary, "wx", mode);
    await writeFile(handle, content)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(temporary, path);
  } catch (cause) {
    await rm(temporary, { force: true }).catch(() => {});
    throw writeFailure(path, cause);
  }
}

/** One `write` may take only some of the bytes, as on a disk that is nearly full. */
export async function writeAt(handle: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}

export const bytesOf = (array: ArrayBufferView): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

export const elementCount = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

export function allFinite(values: Float32Array): boolean {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]!;
  return Number.isFinite(sum);
}
