import { resolve } from "node:path";
import { checkLimit } from "../../readers/options.js";
import { WorkerFile } from "./file.js";
import { defaultThreads } from "./process.js";
/** Reads the selected pages of a PDF or an image. The OCR models are fetched only when a page needs them. */
export async function readPages(kind, bytes, options) {
    const { threads = defaultThreads(), limits, onProgress } = options;
    using file = new WorkerFile(kind, bytes, options);
    let folder;
    async function readPage(number) {
        const draft = await file.onPage(number, (worker, id) => worker.run("draft", id, number));
        if (!draft.unread)
            return draft.page;
        folder ??= resolve(await (await import("../../models/ocr.js")).ensureOcrModels({ ...options, dir: options.ocrDir }));
        return file.onPage(number, (worker, id) => worker.run("complete", id, number, draft, folder, threads));
    }
    const numbers = await file.open();
    const pages = [];
    let words = 0;
    for (const number of numbers) {
        const page = await readPage(number);
        words += page.segments.reduce((sum, segment) => sum + (segment.words?.length ?? 1), 0);
        checkLimit("words", words, limits);
        pages.push(number === pages.length + 1 ? page : { ...page, number });
        onProgress?.({ task: "Reading pages", done: pages.length, total: numbers.length, unit: "items" });
    }
    return { pages };
}
