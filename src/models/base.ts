import { createHash } from "node:crypto";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { LaytextError } from "../errors.ts";
import type { JobOptions } from "../progress.ts";
import { BASES, DEFAULT_BASE } from "./catalogue.ts";
import { ensureFile } from "./download.ts";
import { exists, unusable } from "./files.ts";
import { readGgufHeader } from "./gguf.ts";
import { cacheDir } from "./settings.ts";

export { DEFAULT_BASE };

export type Base = Readonly<{
  /** A GGUF model whose header is sound and whose tensors are all there. */
  path: string;
  /** The hub name, or else the name of the file or folder. */
  name: string;
}>;

/** The files in a folder that `laytext convert` wrote. Only a LayTextLLM checkpoint gives an adapter. */
export const [CONVERTED_FILE, CONVERTED_ADAPTER] = ["model.gguf", "adapter.gguf"];

/** Part of each cached model's name. Raise it when the converter's output changes. */
const CONVERTER_VERSION = 1;

/**
 * The GGUF model for `source`: a known hub name, a checkpoint folder or a GGUF file. The first two are converted to
 * q8_0 once and then come from the cache, with no network.
 */
export async function resolveBase(source: string = DEFAULT_BASE, options: JobOptions = {}): Promise<Base> {
  options.signal?.throwIfAborted();
  const pins = BASES.get(source);
  const name = pins ? source : basename(resolve(source));
  const given = pins ? undefined : await findGguf(source);
  if (given) {
    await checkIsModel(given);
    return { path: resolve(given), name };
  }
  const identity = pins?.map(({ sha256 }) => sha256) ?? (await describeFolder(source));
  const key = createHash("sha256")
    .update(JSON.stringify([CONVERTER_VERSION, identity]))
    .digest("hex");
  const path = join(cacheDir(), "models", `${basename(name)}-${key.slice(0, 12)}.q8_0.gguf`);
  if (
    !(await checkIsModel(path).then(
      () => true,
      () => false,
    ))
  ) {
    const folder = await resolveCheckpoint(source, options);
    const { convertModel } = await import("./convert.ts");
    await convertModel(folder, path, { signal: options.signal, onProgress: options.onProgress });
  }
  return { path, name };
}

/** The folder with the safetensors of `source`, a known hub name or a checkpoint folder, as training needs it. */
export async function resolveCheckpoint(source: string = DEFAULT_BASE, options: JobOptions = {}): Promise<string> {
  const pins = BASES.get(source);
  if (!pins) {
    if (await findGguf(source)) throw unusable("model", source, "this needs a checkpoint folder with safetensors");
    return resolve(source);
  }
  const folder = join(cacheDir(), "checkpoints", source);
  for (const file of pins) await ensureFile(file, join(folder, file.name), options);
  return folder;
}

/** The GGUF file that a local source stands for, or undefined for a checkpoint folder. */
async function findGguf(source: string): Promise<string | undefined> {
  const stats = await stat(source).catch(() => undefined);
  if (stats && !stats.isDirectory()) return source;
  if (stats && (await exists(join(source, "config.json")))) return undefined;
  if (stats && (await exists(join(source, CONVERTED_FILE)))) return join(source, CONVERTED_FILE);
  const choices = `a GGUF file, a folder with config.json and safetensors, or one of ${[...BASES.keys()].join(", ")}`;
  throw new LaytextError("MODEL_NOT_FOUND", `There is no model at ${source}. Name ${choices}.`);
}

async function checkIsModel(path: string): Promise<void> {
  const { metadata, tensors } = await readGgufHeader(path);
  if (metadata.get("general.type") === "adapter") throw unusable("model", path, "it is an adapter, not a model");
  if (tensors.length === 0) throw unusable("model", path, "it has no tensors");
}

/** Changes whenever a file that the converter reads does, without reading gigabytes. */
async function describeFolder(folder: string): Promise<unknown[]> {
  const names = await readdir(folder).catch((cause) => {
    throw unusable("model", folder, cause.message, cause);
  });
  const stamp = async (name: string) => {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    return [name, stats?.size, stats?.mtimeMs];
  };
  const read = names.filter((name) => /\.(json|jinja|safetensors)$/.test(name)).sort();
  return [await realpath(folder), ...(await Promise.all(read.map(stamp)))];
}
