import { LaytextError } from "../errors.js";
import { assemble, isAssembled } from "./assemble.js";
import { isFileInput, readBytes } from "./bytes.js";
import { readJson } from "./json.js";
import { resolveReadOptions } from "./options.js";
import { sniff } from "./sniff.js";
import { readText } from "./text.js";
/**
 * Reads a PDF, an image or an OCR engine's output, telling the format from the content.
 * The result is frozen, and passing it in again returns it at once.
 */
export async function readDocument(input, options) {
    const resolved = resolveReadOptions(options);
    resolved.signal?.throwIfAborted();
    if (isFileInput(input))
        return readFile(await readBytes(input, resolved), resolved);
    if (typeof input !== "object" || input === null || input instanceof Promise) {
        const found = input instanceof Promise ? "a promise; await it first" : input === null ? "null" : typeof input;
        throw new LaytextError("INVALID_ARGUMENT", `Expected a path, bytes, a Blob or parsed JSON, but got ${found}.`);
    }
    return isAssembled(input, resolved) ? input : assemble(readJson(input), resolved);
}
async function readFile(bytes, options) {
    options.signal?.throwIfAborted();
    const kind = sniff(bytes);
    if (kind === "text")
        return assemble(await readText(bytes, options.limits), options);
    const read = kind === "pdf" ? (await import("./pdf/index.js")).readPdf : (await import("./image.js")).readImage;
    const { pages } = await read(bytes, options);
    return assemble({ pages: pages.map((page) => ({ ...page, final: true })) }, options);
}
