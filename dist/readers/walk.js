import { readdir } from "node:fs/promises";
import { join } from "node:path";
/** What counts as a document in a folder. A file that is named is read whatever its ending. */
const DOCUMENT_ENDING = /\.(pdf|png|jpe?g|jfif|tiff?|webp|hei[cf]|avif|gif|bmp|json|hocr|x?html?|xml|alto|tsv)$/i;
const byName = new Intl.Collator("en", { numeric: true }).compare;
/** The documents under a folder, in order of name. It leaves out hidden entries, and follows no link to a folder. */
export async function* walk(folder, skipped = []) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
    // Reading it as a file fails too, and so reports it among the other failures.
    if (!entries)
        return yield folder;
    for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
        const path = join(folder, entry.name);
        if (entry.name.startsWith("."))
            continue;
        if (entry.isDirectory())
            yield* walk(path, skipped);
        else if ((entry.isFile() || entry.isSymbolicLink()) && DOCUMENT_ENDING.test(entry.name))
            yield path;
        else
            skipped.push(path);
    }
}
