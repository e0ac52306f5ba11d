import { realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { LaytextError } from "../errors.js";
import { rememberingReader } from "../remote/documents.js";
function isInside(root, path) {
    const way = relative(root, path);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
async function rootOf(folder) {
    const root = await realpath(folder).catch(() => undefined);
    if (root && (await stat(root)).isDirectory())
        return root;
    throw new LaytextError("FILE_NOT_FOUND", `There is no folder at ${folder}.`);
}
/** The files that really lie in these folders, once every link is followed. */
export async function openFolders(folders, options) {
    const roots = await Promise.all(folders.map(rootOf));
    const allowed = [...roots, ...folders.map((folder) => resolve(folder))];
    const read = rememberingReader(options);
    async function locate(name) {
        for (const path of roots.map((root) => resolve(root, name))) {
            // Checked before the system sees it too, since on Windows even resolving a path can reach another machine.
            if (!allowed.some((root) => isInside(root, path)))
                continue;
            const real = await realpath(path).catch(() => undefined);
            if (real && roots.some((root) => isInside(root, real)) && (await stat(real)).isFile())
                return real;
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
            if (!path)
                throw new LaytextError("FILE_NOT_FOUND", `There is no such file inside ${roots.join(", ")}.`);
            return [await read(path, { signal }), { signal, image: path }];
        },
    };
}
