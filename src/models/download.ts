import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { link, mkdir, readdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LaytextError } from "../errors.ts";
import type { JobOptions } from "../progress.ts";
import { exists, writeAtomically } from "./files.ts";
import { hubSettings } from "./settings.ts";

/** One file of a Hugging Face repository, pinned by its hash. */
export type HubFile = Readonly<{ repo: string; revision: string; name: string; sha256: string; size?: number }>;

/** A partial file that has not changed for this long has no live writer. */
const QUIET_MS = 2000;

/**
 * Makes `path` hold `file`, from the first of: `path` itself, Hugging Face's cache, the hub. The hash is checked
 * every time, so a damaged copy is replaced.
 */
export async function ensureFile(file: HubFile, path: string, options: JobOptions = {}): Promise<void> {
  try {
    if (await holds(path, file, options)) return;
    await mkdir(dirname(path), { recursive: true });
    if (!(await takeFromHubCache(file, path, options))) await download(file, path, options);
  } catch (cause) {
    options.signal?.throwIfAborted();
    const reason = (cause as Error).message;
    throw new LaytextError("DOWNLOAD_FAILED", `Cannot download ${file.repo}/${file.name} to ${path}: ${reason}.`, {
      cause,
    });
  }
}

async function holds(path: string, file: HubFile, { signal }: JobOptions): Promise<boolean> {
  signal?.throwIfAborted();
  const hash = createHash("sha256");
  try {
    for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) hash.update(chunk);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return false;
  }
  return hash.digest("hex") === file.sha256;
}

async function takeFromHubCache(file: HubFile, path: string, options: JobOptions): Promise<boolean> {
  const snapshots = join(hubSettings().cache, `models--${file.repo.replace("/", "--")}`, "snapshots");
  for (const snapshot of await readdir(snapshots).catch(() => [])) {
    const source = join(snapshots, snapshot, file.name);
    if (!(await holds(source, file, options).catch(() => false))) continue;
    // A hard link costs no space, but cannot cross file systems or replace a damaged copy.
    await link(await realpath(source), path).catch(() => writeAtomically(path, createReadStream(source)));
    return true;
  }
  return false;
}

async function download(file: HubFile, path: string, options: JobOptions): Promise<void> {
  if (hubSettings().offline) {
    throw new Error("HF_HUB_OFFLINE is set and no cache holds the file. Unset it and run `laytext pull` once");
  }
  const partial = `${path}.${file.sha256.slice(0, 12)}.part`;
  const task = `Downloading ${file.repo}/${file.name} to ${path}`;
  const report = (done: number, total = file.size ?? done) =>
    options.onProgress?.({ task, done, total, unit: "bytes" });
  if (file.size) report(0);
  await awaitOtherWriter(partial, report, options);
  const { transfer } = await import("./transfer.ts");
  while (!(await holds(path, file, options))) {
    const resumed = await transfer(file, partial, report, options.signal);
    if (await holds(partial, file, options)) return moveIntoPlace(partial, path);
    if (await holds(path, file, options)) return;
    await rm(partial, { force: true });
    // What an earlier run left may be at fault, so that earns one fresh start.
    if (!resumed) throw new Error(`the server's file does not have the pinned SHA-256, ${file.sha256}`);
  }
}

/**
 * Follows another process's download while it grows. This only saves traffic: two writers put the same bytes at the
 * same offsets, so no lock is needed and none can be left behind.
 */
async function awaitOtherWriter(partial: string, report: (done: number) => void, { signal }: JobOptions) {
  if (
    await writeFile(partial, "", { flag: "wx" }).then(
      () => true,
      () => false,
    )
  )
    return;
  for (;;) {
    const stats = await stat(partial).catch(() => undefined);
    if (!stats || Math.abs(Date.now() - stats.mtimeMs) > QUIET_MS) return;
    report(stats.size);
    await sleep(100, undefined, { signal });
  }
}

async function moveIntoPlace(partial: string, path: string): Promise<void> {
  try {
    await rename(partial, path);
  } catch (error) {
    const movedByAnother = (error as NodeJS.ErrnoException).code === "ENOENT" && (await exists(path));
    if (!movedByAnother) throw error;
  }
}
