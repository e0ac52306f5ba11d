import { createHash } from "node:crypto";
import { unlessAborted } from "../abort.js";
import { LaytextError } from "../errors.js";
import { project } from "../projector/projector.js";
import { Pointer } from "./decoding/pointer.js";
/** Read passages that nobody is using are kept for follow-up questions, up to this many positions. */
const KEPT_POSITIONS = 2560;
function keyOf({ positions }) {
    const hash = createHash("sha256");
    for (const position of positions)
        hash.update(position instanceof Float32Array ? position : `${position};`);
    return hash.digest("base64");
}
/** Shares the engine's cache among concurrent calls: each passage is read once, and work waits its turn for room. */
export class Passages {
    /** By content, least recently used first. */
    #entries = new Map();
    #waiting = [];
    #branches = { positions: 0, sequences: 0 };
    engine;
    adapter;
    constructor(engine, adapter) {
        this.engine = engine;
        this.adapter = adapter;
    }
    /** Runs `work` once the passage has been read and the cache has room for its branches. */
    async use(passage, demand, signal, work) {
        const [needed, available] = [passage.positions.length + demand.positions, this.engine.contextSize];
        if (needed > available) {
            throw new LaytextError("CONTEXT_OVERFLOW", `A part of the document that cannot be divided takes ${passage.positions.length} positions and the question ` +
                `with its reply ${demand.positions}, but the model's context holds ${available}. Raise contextSize or shorten the question.`);
        }
        const key = keyOf(passage);
        const entry = await this.#admit(key, passage, demand, signal);
        try {
            return await work(await unlessAborted(entry.read, signal));
        }
        finally {
            entry.users--;
            this.#reserve(demand, -1);
            if (entry.users === 0 && !entry.isRead)
                this.#drop(key, entry);
            this.#trim(() => this.#sum((kept) => kept.users === 0) <= KEPT_POSITIONS);
            this.#wake();
        }
    }
    /** First come, first served, so that a large job is not starved by small ones. */
    #admit(key, passage, demand, signal) {
        signal?.throwIfAborted();
        return new Promise((resolve, reject) => {
            const abort = () => {
                this.#waiting.splice(this.#waiting.indexOf(attempt), 1);
                reject(signal.reason);
                this.#wake();
            };
            const attempt = () => {
                if (!this.#trim(() => this.#hasRoom(this.#entries.has(key) ? 0 : passage.positions.length, demand), key))
                    return false;
                signal?.removeEventListener("abort", abort);
                try {
                    const entry = this.#entries.get(key) ?? this.#read(passage);
                    this.#entries.delete(key);
                    this.#entries.set(key, entry);
                    entry.users++;
                    this.#reserve(demand, 1);
                    resolve(entry);
                }
                catch (error) {
                    reject(error);
                }
                return true;
            };
            signal?.addEventListener("abort", abort, { once: true });
            this.#waiting.push(attempt);
            this.#wake();
        });
    }
    #read({ positions }) {
        const { projector, pointer } = this.adapter ?? {};
        const inputs = positions.map((position) => typeof position === "number" || position instanceof Float32Array ? position : project(position, projector));
        const [sequence, stop] = [this.engine.createSequence(), new AbortController()];
        const read = sequence
            .append(inputs, { predictions: 0, states: pointer !== undefined, signal: stop.signal })
            .then(({ states }) => {
            entry.isRead = true;
            return { sequence, pointer: pointer && new Pointer(pointer, states) };
        });
        const entry = { size: positions.length, users: 0, isRead: false, read, sequence, stop };
        return entry;
    }
    #wake() {
        while (this.#waiting[0]?.())
            this.#waiting.shift();
    }
    #reserve({ positions, sequences }, sign) {
        const held = this.#branches;
        this.#branches = { positions: held.positions + sign * positions, sequences: held.sequences + sign * sequences };
    }
    #sum(counts) {
        return [...this.#entries.values()].reduce((sum, entry) => sum + (counts(entry) ? entry.size : 0), 0);
    }
    #hasRoom(newPositions, demand) {
        const positions = this.#sum(() => true) + newPositions + this.#branches.positions + demand.positions;
        const sequences = this.#entries.size + Math.sign(newPositions) + this.#branches.sequences + demand.sequences;
        return positions <= this.engine.contextSize && sequences <= this.engine.maxSequences;
    }
    /** Drops unused passages, oldest first, until `enough`. Says whether that was reached. */
    #trim(enough, spare) {
        for (const [key, entry] of this.#entries) {
            if (enough())
                return true;
            if (entry.users === 0 && key !== spare)
                this.#drop(key, entry);
        }
        return enough();
    }
    #drop(key, entry) {
        this.#entries.delete(key);
        entry.stop.abort();
        entry.sequence.release();
    }
}
