import { mkdir, open, readFile, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { LaytextError } from "../../errors.js";
import { writeAt, writeAtomically, writeFailure } from "../../models/files.js";
import { STDIN } from "../inputs.js";
import { write } from "../terminal.js";
export function toStdout(format, files) {
    let started = false;
    return {
        pending: files,
        async add(result) {
            await write((started ? format.separator : format.header) + format.encode(result));
            started = true;
        },
        close: async () => (started ? write(format.footer) : undefined),
    };
}
/** A file that is whole after every result, so that a stopped run loses nothing. */
export async function toFile(path, format, files, resume = false) {
    const earlier = await readEarlier(path, format, resume);
    const named = new Set(files.map((file) => resolve(file)));
    const kept = earlier?.filter(({ file, failed }) => !(failed && named.has(resolve(file))));
    const done = new Set(kept?.filter(({ file }) => file !== STDIN).map(({ file }) => resolve(file)));
    const start = (format.mark ?? "") + format.header + (kept ?? []).map(({ text }) => text).join(format.separator);
    let [end, empty] = [Buffer.byteLength(start), !kept?.length];
    let handle;
    return {
        pending: files.filter((file) => !done.has(resolve(file))),
        async add(result) {
            const text = (empty ? "" : format.separator) + format.encode(result);
            try {
                handle ??= await (kept ? reopen : create)(path, start + format.footer);
                await replaceTail(handle, end, text + format.footer);
            }
            catch (cause) {
                if (handle)
                    await replaceTail(handle, end, format.footer).catch(() => { });
                throw writeFailure(path, cause);
            }
            [end, empty] = [end + Buffer.byteLength(text), false];
        },
        close: async () => handle?.close(),
    };
}
async function readEarlier(path, format, resume) {
    const stats = await stat(path).catch(() => undefined);
    if (!stats)
        return undefined;
    const refuse = (reason, cause) => new LaytextError("INVALID_ARGUMENT", `${path} ${reason}.`, { cause });
    if (!stats.isFile())
        throw refuse("is not a plain file. Name a new one, or leave out --out to write to stdout");
    if (stats.size === 0)
        return [];
    if (!resume)
        throw refuse("exists. Pass --resume to add to it, or name another file");
    try {
        return format.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
    }
    catch (cause) {
        throw refuse("is not the output of a run with this schema and format, so it is left as it is", cause);
    }
}
async function create(path, content) {
    await mkdir(dirname(path), { recursive: true });
    const handle = await open(path, "wx");
    await replaceTail(handle, 0, content);
    return handle;
}
/** Replaces the file behind any link, and keeps who may read it. */
async function reopen(path, content) {
    const target = await realpath(path);
    await writeAtomically(target, content, (await stat(target)).mode);
    return open(target, "r+");
}
async function replaceTail(handle, position, text) {
    const bytes = Buffer.from(text);
    await writeAt(handle, bytes, position);
    await handle.truncate(position + bytes.length);
}
