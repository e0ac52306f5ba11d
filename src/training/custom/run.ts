import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { chmod, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { LaytextError } from "../../errors.ts";
import { exists, writeAtomically, writeFailure } from "../../models/files.ts";

/** Marks a folder as a run's, and says what the run was begun with. */
export const RUN_FILE = "laytext-run.json";

export const digestOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

export async function digestOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** The folder of one training run. It holds document text, so only its owner may enter it. */
export class Run {
  readonly folder: string;

  private constructor(folder: string) {
    this.folder = folder;
  }

  static async open(out: string): Promise<Run> {
    const run = new Run(resolve(out));
    try {
      await mkdir(out, { recursive: true, mode: 0o700 });
      const names = await readdir(out);
      if (names.length > 0 && !names.includes(RUN_FILE)) {
        throw new LaytextError("INVALID_ARGUMENT", `${out} holds other files. Name a new folder for the run.`);
      }
      await chmod(out, 0o700);
      if (names.length === 0) await run.write(RUN_FILE, "{}");
    } catch (cause) {
      throw writeFailure(out, cause);
    }
    return run;
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, content: Parameters<typeof writeAtomically>[1]): Promise<void> {
    return writeAtomically(this.path(name), content, 0o600);
  }

  /** The JSON in a file of the run, which `make` gives the first time. */
  async keep<T>(name: string, make: () => Promise<T>): Promise<T> {
    if (!(await exists(this.path(name)))) await this.write(name, JSON.stringify(await make()));
    try {
      return JSON.parse(await readFile(this.path(name), "utf8"));
    } catch {
      throw new LaytextError("TRAINING_FAILED", `${this.path(name)} is damaged. Name a new folder for the run.`);
    }
  }

  /**
   * Ties the run to its data and settings. Once training has begun they cannot change. Until then they can, and the
   * files `derived` from them go.
   */
  async commit(identity: Readonly<Record<string, unknown>>, derived: readonly string[]): Promise<void> {
    const earlier = await this.keep(RUN_FILE, async () => identity);
    const changed = Object.keys({ ...earlier, ...identity }).filter((key) => earlier[key] !== identity[key]);
    if (changed.length === 0) return;
    if (await exists(this.path("checkpoint.pt"))) {
      const message = `The run in ${this.folder} was begun with other ${changed.join(", ")}. Restore them to resume it, or name a new folder.`;
      throw new LaytextError("INVALID_ARGUMENT", message);
    }
    for (const name of derived) await rm(this.path(name), { force: true });
    await this.write(RUN_FILE, JSON.stringify(identity, null, 2));
  }
}
