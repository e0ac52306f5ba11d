import pLimit from "p-limit";
import { unlessAborted } from "./abort.js";
import { LaytextError } from "./errors.js";
import { isFileInput } from "./readers/bytes.js";
import { readDocument } from "./readers/index.js";
import { extract, planSchema } from "./tasks/extract.js";
import { checkLabels, checkOptions, checkQuestions, } from "./tasks/options.js";
import { sheetsOf } from "./tasks/sheets.js";
/** Only these calls hold their documents in memory. The others wait their turn. */
const RUNNING_CALLS = 32;
const QUEUE_SIZE = 10_000;
async function answersTo(queries, read, onAnswer) {
    const replies = await read(queries, (index, reply) => reply.kind === "value" && onAnswer?.(index, reply.answer));
    return replies.flatMap((reply) => (reply.kind === "value" ? [reply.answer] : []));
}
/** A loaded model. One instance serves many concurrent calls. */
export class Model {
    /** What the model computes on. */
    backend;
    #runner;
    #calls = new Set();
    #inTurn = pLimit(RUNNING_CALLS);
    #disposal;
    restart;
    settings;
    /** Use `load`. */
    constructor(runner, restart, settings = {}) {
        this.restart = restart;
        this.settings = settings;
        this.backend = runner.backend;
        this.#runner = Promise.resolve(runner);
    }
    async ask(input, asked, options = {}) {
        const questions = checkQuestions(Array.isArray(asked) ? asked : [asked]);
        const answers = await this.#call(input, options, (read, _, { history }) => answersTo(questions.map((question) => ({ kind: "value", question, history })), read, options.onAnswer));
        return Array.isArray(asked) ? answers : answers[0];
    }
    /** Fills a zod schema, any Standard Schema that gives JSON Schema, or a plain JSON Schema. */
    async extract(input, schema, options = {}) {
        const plan = planSchema(schema, options?.schemaLimits);
        return await this.#call(input, options, (read, document) => extract(plan, document, read, options));
    }
    /** Says which of the labels the document is, from its beginning. */
    async classify(input, labels, options = {}) {
        const query = { kind: "choice", question: "What kind of document is this?", options: checkLabels(labels) };
        const [answer] = await this.#call(input, options, (read) => answersTo([query], read), true);
        return { label: answer.text, confidence: answer.confidence };
    }
    /** Waits for running calls, then frees the model. It is safe to repeat. */
    dispose() {
        this.#disposal ??= Promise.allSettled(this.#calls).then(async () => {
            await (await this.#runner.catch(() => undefined))?.dispose();
        });
        return this.#disposal;
    }
    [Symbol.asyncDispose]() {
        return this.dispose();
    }
    async #call(input, options, task, forced = false) {
        if (this.#disposal)
            throw new LaytextError("DISPOSED", "The model has been disposed. Load it again.");
        const checked = checkOptions(options);
        const { threads, queueSize = QUEUE_SIZE } = this.settings;
        if (this.#calls.size >= queueSize) {
            throw new LaytextError("OVERLOADED", `The model has ${queueSize} calls to finish. Try later, or raise queueSize.`);
        }
        const call = this.#inTurn(async () => {
            const document = await readDocument(input, { threads, ...options });
            const runner = await unlessAborted(this.#living(), checked.signal);
            const sheets = sheetsOf(document, checked.image ?? (isFileInput(input) ? input : undefined), options);
            return await task(await runner.reader(document, { ...checked, sheets, forced }), document, checked);
        }).finally(() => this.#calls.delete(call));
        this.#calls.add(call);
        return await unlessAborted(call, checked.signal);
    }
    /** The runner, started again if its engine has died. */
    #living() {
        this.#runner = this.#runner.then((runner) => (runner.alive ? runner : runner.dispose().then(this.restart)), this.restart);
        return this.#runner;
    }
}
