import { fork } from "node:child_process";
import { extname } from "node:path";
import { LaytextError } from "../errors.js";
import { LOG_BREAK } from "./protocol.js";
const WORKER = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
const STOPPED = { code: "ENGINE_FAILED", summary: "The engine stopped, and the model must be loaded again" };
const LOG_CHARACTERS = 16_384;
const COMPLAINT = /error|failed|assert|invalid|what\(\)/i;
export const disposedError = () => new LaytextError("DISPOSED", "The model has been disposed. Load it again.");
/** llama.cpp in a process of its own, since a failed assertion there ends the process. */
export class EngineProcess {
    child;
    calls = [];
    closed;
    lastCall = Promise.resolve();
    log = "";
    /** Why the process ended, once it has. */
    reason;
    disposal;
    constructor(environment = {}) {
        this.child = fork(WORKER, {
            execArgv: [],
            serialization: "advanced",
            stdio: ["ignore", "ignore", "pipe", "ipc"],
            // In a process group of its own, it does not get the terminal's Ctrl-C.
            detached: true,
            // ggml would otherwise start a debugger when it aborts.
            env: { ...process.env, ...environment, GGML_NO_BACKTRACE: "1" },
        });
        this.child.stderr?.setEncoding("utf8").on("data", (text) => {
            this.log = (this.log + text).slice(-LOG_CHARACTERS);
        });
        this.child.on("message", ({ result }) => this.answer(result));
        this.closed = new Promise((resolve) => {
            this.child.on("error", (error) => resolve(error.message));
            this.child.on("close", (code, signal) => resolve(`its process ended with ${signal ?? `code ${code}`}`));
        }).then((ending) => this.fail(ending));
    }
    get alive() {
        return this.reason === undefined && !this.disposal;
    }
    get pid() {
        return this.child.pid;
    }
    async call(method, values, blame = STOPPED) {
        if (this.disposal)
            throw disposedError();
        if (this.reason !== undefined)
            throw this.failure(blame);
        // A write fails only if the process has ended, which `closed` reports with its cause.
        this.child.send?.([method, values], () => { });
        const result = new Promise((resolve, reject) => this.calls.push({ blame, resolve, reject }));
        this.lastCall = result.catch(() => { });
        this.holdHost(true);
        return (await result);
    }
    /** Ends the process at once. Calls in flight fail. */
    async kill() {
        this.holdHost(true);
        this.child.kill("SIGKILL");
        await this.closed;
    }
    dispose() {
        this.disposal ??= this.lastCall.then(() => this.kill());
        return this.disposal;
    }
    answer(result) {
        this.calls.shift()?.resolve(result);
        if (this.calls.length === 0 && !this.child.killed)
            this.holdHost(false);
    }
    /** Only work in progress keeps the host's event loop alive. */
    holdHost(hold) {
        for (const handle of [this.child, this.child.channel, this.child.stderr]) {
            handle?.[hold ? "ref" : "unref"]();
        }
    }
    fail(ending) {
        const log = this.log.slice(this.log.lastIndexOf(LOG_BREAK) + 1);
        const complaints = log.split("\n").filter((line) => COMPLAINT.test(line) && !line.includes(" - kv "));
        const lines = complaints.slice(-4).map((line) => line.replace(/^\w+: /, "").trim());
        this.reason = lines.join("; ") || ending;
        for (const { blame, reject } of this.calls.splice(0))
            reject(this.failure(blame));
    }
    failure({ code, summary }) {
        return new LaytextError(code, `${summary}: ${this.reason}`);
    }
}
