import { realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { LaytextError } from "../errors.ts";
import type { ReadOptions } from "../readers/options.ts";
import { rememberingReader } from "../remote/documents.ts";
import type { Shelf } from "./tools.ts";

export type Folders = Shelf &
  Readonly<{
    roots: readonly string[];
    /** The real path of a plain file inside the folders, or else undefined. */
    locate(name: string): Promise<string | undefined>;
  }>;

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

async function rootOf(folder: string): Promise<string> {
  const root = await realpath(folder).catch(() => undefined);
  if (root && (await stat(root)).isDirectory()) return root;
  throw new LaytextError("FILE_NOT_FOUND", `There is no folder at ${folder}.`);
}

/** The files that really lie in these folders, once every link is followed. */
export async function openFolders(folders: readonly string[], options: ReadOptions): Promise<Folders> {
  const roots = await Promise.all(folders.map(rootOf));
  const allowed = [...roots, ...folders.map((folder) => resolve(folder))];
  const read = rememberingReader(options);

  async function locate(name: string): Promise<string | undefined> {
    for (const path of roots.map((root) => resolve(root, name))) {
      // Checked before the system sees it too, since on Windows even resolving a path can reach another machine.
      if (!allowed.some((root) => isInside(root, path))) continue;
      const real = await realpath(path).catch(() => undefined);
      if (real && roots.some((root) => isInside(root, real)) && (await stat(real)).isFile()) return real;
    }
    return undefined;
  }

  return {
    roots,
    locate,
    naming: `The path of a file in ${JSON.stringify(roots)}`,
    async open(name, signal) {
      const path = await locate(name);
      // One message for both, so that nobody learns which files exist elsewhere.
      if (!path) throw new LaytextError("FILE_NOT_FOUND", `There is no such file inside ${roots.join(", ")}.`);
      return [await read(path, { signal }), { signal, image: path }];
    },
  };
}
