import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on the PATH, and the options of a test that needs it. CI skips none. */
export function program(...names: string[]) {
  const folders = process.env.PATH!.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return { path: path!, needed: { skip: !path && !process.env.CI && `needs ${names.join(" or ")}` } };
}
