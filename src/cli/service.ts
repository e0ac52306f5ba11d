import { once } from "node:events";
import { LaytextError } from "../errors.ts";
import type { Job } from "./terminal.ts";

/** Imports a module of ours that needs optional peer dependencies. */
export function needing<T>(packages: string, loading: Promise<T>): Promise<T> {
  return loading.catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new LaytextError("PACKAGE_MISSING", `This command needs more packages: npm install ${packages}`, { cause });
  });
}

/** Resolves at Ctrl-C or SIGTERM. */
export async function interrupted({ signal }: Job): Promise<void> {
  if (!signal.aborted) await once(signal, "abort");
}
