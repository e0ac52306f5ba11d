import { unlessAborted } from "../../abort.js";
import { LaytextError } from "../../errors.js";
import { WorkerProcess } from "./process.js";
/** Copying this much to the worker holds the event loop for a few milliseconds. */
const CHUNK_BYTES = 4 << 20;
let worker;
let queue = Promise.resolve();
let lastId = 0;
/** Runs tasks one by one in order of arrival. An abort rejects at once, also while the task still waits. */
function inTurn(task, signal) {
    const result = queue.then(() => signal?.throwIfAborted()).then(task);
    queue = result.catch(() => { });
    return unlessAborted(result, signal);
}
/** A PDF or an image, open in the worker. Files take turns page by page, so a long one holds up no other. */
export class WorkerFile {
    #id = ++lastId;
    #holder;
    #numbers = [];
    kind;
    bytes;
    options;
    constructor(kind, bytes, options) {
        this.kind = kind;
        this.bytes = bytes;
        this.options = options;
    }
    /** The numbers of the selected pages. */
    async open() {
        const what = `The ${this.kind === "pdf" ? "PDF" : "image"} cannot be opened`;
        return this.#use(async () => this.#numbers).catch((error) => this.#fail(error, "INVALID_DOCUMENT", what));
    }
    /** Runs a job that concerns page `number`. An unexpected failure becomes an error that names the page. */
    async onPage(number, job) {
        const result = this.#use((holder) => job(holder, this.#id));
        return result.catch((error) => this.#fail(error, "PAGE_UNREADABLE", `Page ${number} cannot be read`));
    }
    /** Does not wait for the worker, which may be busy with another file's page. */
    [Symbol.dispose]() {
        inTurn(async () => this.#holder?.alive && this.#holder.run("close", this.#id)).catch(() => { });
    }
    /** An abort kills the worker. Any other file that it held is sent again to the next one. */
    #use(job) {
        const { signal } = this.options;
        return inTurn(async () => {
            if (!worker?.alive)
                worker = new WorkerProcess();
            const current = worker;
            const stop = () => current.stop(new Error("aborted"));
            signal?.addEventListener("abort", stop);
            try {
                if (this.#holder !== current)
                    await this.#sendTo(current);
                return await job(current);
            }
            finally {
                signal?.removeEventListener("abort", stop);
            }
        }, signal);
    }
    async #sendTo(holder) {
        this.#holder = holder;
        for (let at = 0; at < this.bytes.length; at += CHUNK_BYTES) {
            await holder.run("append", this.#id, this.bytes.subarray(at, at + CHUNK_BYTES));
        }
        const { password, pages, limits } = this.options;
        this.#numbers = await holder.run("open", this.#id, this.kind, { password, pages, limits });
    }
    #fail(cause, code, what) {
        this.options.signal?.throwIfAborted();
        if (cause instanceof LaytextError)
            throw cause;
        throw new LaytextError(code, `${what}: ${cause.message.split("\n")[0].replace(/\.$/, "")}.`, { cause });
    }
}
