import { once } from "node:events";
import { LaytextError } from "../errors.js";
/** Imports a module of ours that needs optional peer dependencies. */
export function needing(packages, loading) {
    return loading.catch((cause) => {
        if (cause.code !== "ERR_MODULE_NOT_FOUND")
            throw cause;
        throw new LaytextError("PACKAGE_MISSING", `This command needs more packages: npm install ${packages}`, { cause });
    });
}
/** Resolves at Ctrl-C or SIGTERM. */
export async function interrupted({ signal }) {
    if (!signal.aborted)
        await once(signal, "abort");
}
