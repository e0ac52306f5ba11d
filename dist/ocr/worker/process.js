import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { LaytextError } from "../../errors.js";
/** The networks are small, and more threads than this only wait for each other. */
export const defaultThreads = () => Math.min(8, availableParallelism());
/** After this long without work the process ends, and its memory goes back to the system. */
const IDLE_MS = 60_000;
/**
 * The child process that decodes and recognises. Unlike a thread, it can be stopped inside native code, and a decoder
 * that crashes on a damaged file takes nothing else with it.
 */
export class WorkerProcess {
    #child;
    #pending;
    #idle;
    #alive = true;
    #kill = () => this.stop(new Error("the reading process was stopped"));
    constructor() {
        this.#child = fork(new URL(`./main${extname(import.meta.url)}`, import.meta.url), {
            // The parent's own flags, such as --inspect, do not suit the child.
            execArgv: [],
            serialization: "advanced",
            stdio: ["ignore", "ignore", "ignore", "ipc"],
        });
        this.#child.on("message", (reply) => this.#pending?.resolve(reply));
        this.#child.on("error", (error) => this.stop(error));
        this.#child.on("exit", (code, signal) => this.stop(new Error(`the reading process ended with ${signal ?? code}`)));
        process.once("exit", this.#kill);
    }
    get alive() {
        return this.#alive;
    }
    /** Runs one job; the caller sends no other until it settles. Only a running job keeps the parent alive. */
    async run(job, ...args) {
        this.#setBusy(true);
        const { value, failure } = await new Promise((resolve, reject) => {
            this.#pending = { resolve, reject };
            this.#child.send({ job, args }, (error) => error && reject(error));
        }).finally(() => this.#setBusy(false));
        if (!failure)
            return value;
        const { code, message, cause } = failure;
        throw code ? new LaytextError(code, message, cause ? { cause: new Error(cause) } : {}) : new Error(message);
    }
    /** Ends the process at once. A running job fails with `reason`. */
    stop(reason) {
        this.#alive = false;
        this.#child.kill("SIGKILL");
        this.#pending?.reject(reason);
        process.off("exit", this.#kill);
    }
    #setBusy(busy) {
        clearTimeout(this.#idle);
        if (!busy)
            this.#idle = setTimeout(this.#kill, IDLE_MS).unref();
        for (const handle of [this.#child, this.#child.channel])
            handle?.[busy ? "ref" : "unref"]();
    }
}
