import { setImmediate as nextTurn } from "node:timers/promises";
import { LaytextError } from "../errors.js";
import { MAX_SEQUENCES } from "./protocol.js";
/** Packs appends into batches, first come first served, and keeps the operations on each sequence in order. */
export class Scheduler {
    queue = new Set();
    /** The positions that each sequence has in the cache: fewer than its length while it waits or after a failure. */
    held = new Int32Array(MAX_SEQUENCES);
    running;
    /** Why a step failed, after which none runs again. */
    failure;
    run;
    batchSize;
    contextSize;
    constructor(run, batchSize, contextSize) {
        this.run = run;
        this.batchSize = batchSize;
        this.contextSize = contextSize;
    }
    edit(edit) {
        this.enqueue(edit);
    }
    append(span, signal) {
        return new Promise((resolve, reject) => {
            this.enqueue({ kind: "append", rest: span, parts: [], signal, resolve, reject });
        });
    }
    /** Resolves once everything asked so far is done. */
    async idle() {
        await this.running;
    }
    enqueue(operation) {
        this.queue.add(operation);
        this.running ??= this.drain();
    }
    async drain() {
        while (this.queue.size > 0) {
            // Every caller whom the last batch woke gets to join the next.
            await nextTurn();
            const { edits, spans, appends } = this.plan();
            try {
                const results = await this.run({ edits, spans });
                for (const [index, append] of appends.entries())
                    this.advance(append, spans[index], results[index]);
            }
            catch (error) {
                this.failure = error;
                for (const append of appends)
                    this.reject(append, error);
            }
        }
        this.running = undefined;
    }
    plan() {
        for (const operation of this.queue) {
            if (operation.kind === "append" && operation.signal?.aborted)
                this.reject(operation, operation.signal.reason);
        }
        const plan = { edits: [], spans: [], appends: [] };
        const busy = new Set();
        let room = this.batchSize;
        for (const operation of this.queue) {
            const sequences = sequencesOf(operation);
            if (sequences.some((sequence) => busy.has(sequence))) {
                // Later appends may be counting on the room that this frees.
                if (operation.kind === "truncate")
                    break;
                for (const sequence of sequences)
                    busy.add(sequence);
            }
            else if (operation.kind !== "append") {
                this.planEdit(operation, plan);
            }
            else {
                room -= this.planAppend(operation, room, plan);
                busy.add(operation.rest.sequence);
                if (room === 0)
                    break;
            }
        }
        return plan;
    }
    planEdit(edit, plan) {
        const { held } = this;
        held[edit.sequence] = edit.kind === "fork" ? held[edit.source] : Math.min(held[edit.sequence], edit.length);
        plan.edits.push(edit);
        this.queue.delete(edit);
    }
    /** Returns the number of rows that it adds to the batch. */
    planAppend(append, room, plan) {
        const { rest } = append;
        if (rest.start !== this.held[rest.sequence]) {
            const message = "An earlier append to this sequence failed. Truncate it to its length before, or release it.";
            this.reject(append, this.failure ?? new LaytextError("INVALID_ARGUMENT", message));
            return 0;
        }
        const inputs = rest.inputs.slice(0, room);
        const later = rest.inputs.length - inputs.length;
        plan.spans.push({ ...rest, inputs, predictions: Math.max(0, rest.predictions - later) });
        plan.appends.push(append);
        return inputs.length;
    }
    advance(append, span, result) {
        if (!result) {
            const message = `The context's ${this.contextSize} positions are all in use. Raise its size, or run fewer calls at once.`;
            this.reject(append, new LaytextError("CONTEXT_OVERFLOW", message));
            return;
        }
        const { rest } = append;
        const start = span.start + span.inputs.length;
        const inputs = rest.inputs.slice(span.inputs.length);
        this.held[span.sequence] = start;
        append.parts.push(result);
        append.rest = { ...rest, start, inputs, predictions: rest.predictions - span.predictions };
        if (inputs.length > 0)
            return;
        this.queue.delete(append);
        if (append.signal?.aborted)
            append.reject(append.signal.reason);
        else
            append.resolve(joined(append.parts));
    }
    reject(append, error) {
        this.queue.delete(append);
        append.reject(error);
    }
}
function sequencesOf(operation) {
    if (operation.kind === "append")
        return [operation.rest.sequence];
    return operation.kind === "fork" ? [operation.sequence, operation.source] : [operation.sequence];
}
function joined(parts) {
    const states = new Float32Array(parts.reduce((size, part) => size + part.states.length, 0));
    let offset = 0;
    for (const part of parts) {
        states.set(part.states, offset);
        offset += part.states.length;
    }
    return { predictions: parts.flatMap((part) => part.predictions), states };
}
