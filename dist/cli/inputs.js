import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { addAbortSignal } from "node:stream";
import { LaytextError } from "../errors.js";
import { readDocument } from "../readers/index.js";
import { checkLimit, DEFAULT_LIMITS } from "../readers/options.js";
import { walk } from "../readers/walk.js";
export const STDIN = "-";
export async function readInput(file, flags, { signal, onProgress }) {
    const { password, pages, threads } = flags;
    const source = file === STDIN ? await readStdin(signal) : file;
    return { source, document: await readDocument(source, { password, pages, threads, signal, onProgress }) };
}
/** The options of a task on this input, beside its own. */
export function callOptions({ source }, { image, password }, { signal }) {
    return { image: image ?? source, password, signal };
}
export async function readStdin(signal) {
    const chunks = [];
    let size = 0;
    for await (const chunk of addAbortSignal(signal, process.stdin)) {
        size += chunk.length;
        checkLimit("bytes", size, DEFAULT_LIMITS);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
/** Reads a JSON file that a flag names. */
export async function readJsonFile(path) {
    try {
        return JSON.parse(new TextDecoder().decode(await readFile(path)));
    }
    catch (cause) {
        // The parser's message quotes the file, which may be a document that was named by mistake.
        const reason = cause instanceof SyntaxError ? "it is not JSON in UTF-8" : cause.message;
        throw new LaytextError("INVALID_ARGUMENT", `Cannot read ${path}: ${reason}.`, { cause });
    }
}
export const isFolder = (path) => stat(path).then((stats) => path !== STDIN && stats.isDirectory(), () => false);
/** True also through links, and where a file system ignores case. */
export async function isSameFile(a, b) {
    const [first, second] = await Promise.all([a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)));
    return first && second ? first.ino === second.ino && first.dev === second.dev : resolve(a) === resolve(b);
}
export async function refuseToOverwrite(output, inputs) {
    for (const input of inputs) {
        if (!(await isSameFile(output, input)))
            continue;
        throw new LaytextError("INVALID_ARGUMENT", `Writing ${output} would overwrite ${input}. Name another file.`);
    }
}
/** Each named file, and the documents anywhere under each named folder other than `own`, once each. */
export async function listFiles(names, own, job) {
    const files = new Map();
    const skipped = [];
    const add = (file) => files.has(resolve(file)) || files.set(resolve(file), file);
    const isOwn = async (file) => (await Promise.all(own.map((path) => isSameFile(path, file)))).includes(true);
    for (const name of names) {
        if (!(await isFolder(name)))
            add(name);
        else
            for await (const file of walk(name, skipped))
                if (!(await isOwn(file)))
                    add(file);
        job.signal.throwIfAborted();
    }
    const others = skipped.filter((file) => !own.some((path) => resolve(path) === resolve(file)));
    if (others.length > 0)
        job.note(`Skipping what is not named like a document: ${others.length}, such as ${others[0]}`);
    if (files.size === 0)
        throw new LaytextError("FILE_NOT_FOUND", `There are no documents in ${names.join(", ")}.`);
    return [...files.values()];
}
