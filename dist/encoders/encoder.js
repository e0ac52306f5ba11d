import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { LaytextError } from "../errors.js";
import { defaultThreads, WorkerProcess } from "../ocr/worker/process.js";
import { NETWORK_FILE, readSettings } from "./folder.js";
import { Processor } from "./processor.js";
/** A converted LayoutLMv3 or LayoutLMv2 on ONNX Runtime, in a process of its own that starts again when needed. */
export class Encoder {
    #processor;
    #inTurn = pLimit(1);
    #worker;
    settings;
    network;
    threads;
    constructor(settings, network, threads) {
        this.settings = settings;
        this.network = network;
        this.threads = threads;
        this.#processor = new Processor(settings);
    }
    static async open(folder, threads = defaultThreads()) {
        const encoder = new Encoder(await readSettings(folder), resolve(join(folder, NETWORK_FILE)), threads);
        await encoder.#use(async () => { });
        return encoder;
    }
    /** The phrases must be those of this one page. */
    async prepare(page, phrases, sheets) {
        const words = phrases.flatMap((phrase) => phrase.words.map((word) => ({ word, phrase })));
        const tokens = this.#processor.tokensOf(words, sheets.frameOf(page));
        return { words, tokens, picture: await sheets.pictureOf(page, this.settings.side) };
    }
    /** Runs a page's windows, one each time that the caller asks for the next. */
    async *run(page, output, signal, question) {
        for (const window of this.#processor.windowsOf(page.tokens, question)) {
            signal?.throwIfAborted();
            const { data, dims } = await this.#use((worker) => worker.run("encode", window.inputs, page.picture, output));
            const [length, width] = dims;
            yield { ...window, rows: Array.from({ length }, (_, row) => data.subarray(row * width, (row + 1) * width)) };
        }
    }
    /** Each token's row from the window in which it is furthest from an edge, and the picture's rows from the first. */
    async rowsOf(page, output, signal) {
        const [tokens, patches] = [[], []];
        for await (const { rows, offset, first, count } of this.run(page, output, signal)) {
            if (first === 0)
                patches.push(...rows.slice(-this.settings.patches));
            const from = (tokens.length - first) >> 1;
            tokens.splice(first + from, Infinity, ...rows.slice(offset + from, offset + count));
        }
        return { tokens, patches };
    }
    async dispose() {
        await this.#inTurn(() => this.#worker?.stop(new Error("it was disposed")));
    }
    #use(job) {
        return this.#inTurn(async () => {
            try {
                if (!this.#worker?.alive) {
                    this.#worker = new WorkerProcess();
                    await this.#worker.run("openEncoder", this.network, this.threads);
                }
                return await job(this.#worker);
            }
            catch (cause) {
                this.#worker.stop(cause);
                if (cause instanceof LaytextError)
                    throw cause;
                throw new LaytextError("ENGINE_FAILED", `The encoder failed: ${cause.message}`, { cause });
            }
        });
    }
}
