import { LaytextError } from "../errors.js";
import { WorkerFile } from "../ocr/worker/file.js";
import { readBytes } from "./bytes.js";
import { resolveReadOptions } from "./options.js";
import { sniff } from "./sniff.js";
async function onPage(input, pageNumber, options, job) {
    const resolved = resolveReadOptions({ ...options, pages: [pageNumber] });
    const bytes = await readBytes(input, resolved);
    const kind = sniff(bytes);
    if (kind === "text")
        throw new LaytextError("UNSUPPORTED_FORMAT", "Only a PDF or an image can be drawn.");
    using file = new WorkerFile(kind, bytes, resolved);
    await file.open();
    return await file.onPage(pageNumber, job);
}
/** Draws one page of a PDF or an image as it is displayed, with at most 4 megapixels. It needs no OCR models. */
export function renderPage(input, page, options) {
    return onPage(input, page, options, (worker, id) => worker.run("render", id, page));
}
/** One page squeezed into a square, as RGB bytes. */
export function squarePicture(input, page, side, options) {
    return onPage(input, page, options, (worker, id) => worker.run("square", id, page, side));
}
