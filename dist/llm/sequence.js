import { LaytextError } from "../errors.js";
import { checkInteger } from "./checks.js";
import { MAX_SEQUENCES } from "./protocol.js";
export class CachedSequence {
    length = 0;
    id;
    released = false;
    host;
    constructor(host) {
        this.host = host;
        host.checkOpen();
        const id = host.free.pop();
        if (id === undefined) {
            throw new LaytextError("LIMIT_EXCEEDED", `All ${MAX_SEQUENCES} sequences are in use. Release one first.`);
        }
        this.id = id;
    }
    async append(inputs, options = {}) {
        const { predictions = 1, top = 32, score = [], states = false, signal } = options;
        this.checkOpen();
        signal?.throwIfAborted();
        const span = {
            sequence: this.id,
            start: this.length,
            inputs: [...inputs],
            predictions,
            top,
            score: [...score],
            states,
        };
        checkSpan(span, this.host);
        if (inputs.length === 0)
            return { predictions: [], states: new Float32Array() };
        this.length += inputs.length;
        return await this.host.scheduler.append(span, signal);
    }
    fork() {
        this.checkOpen();
        const branch = new CachedSequence(this.host);
        branch.length = this.length;
        this.host.scheduler.edit({ kind: "fork", sequence: branch.id, source: this.id });
        return branch;
    }
    truncate(length) {
        this.checkOpen();
        checkInteger("A length", length, 0);
        this.forgetFrom(length);
    }
    release() {
        if (this.released)
            return;
        this.released = true;
        this.forgetFrom(0);
        this.host.free.push(this.id);
    }
    forgetFrom(length) {
        if (length >= this.length)
            return;
        this.length = length;
        this.host.scheduler.edit({ kind: "truncate", sequence: this.id, length });
    }
    checkOpen() {
        this.host.checkOpen();
        if (this.released)
            throw new LaytextError("DISPOSED", "The sequence has been released.");
    }
}
function checkSpan(span, { width, vocabularySize, contextSize, tapped }) {
    const length = span.start + span.inputs.length;
    if (length > contextSize) {
        throw new LaytextError("CONTEXT_OVERFLOW", `The input needs ${length} positions, and ${contextSize} fit.`);
    }
    checkInteger("predictions", span.predictions, 0, span.inputs.length);
    checkInteger("top", span.top, 0);
    if (span.states && !tapped)
        throw new LaytextError("INVALID_ARGUMENT", "states needs an engine with a tapLayer.");
    for (const input of [...span.inputs, ...span.score]) {
        if (!(input instanceof Float32Array))
            checkInteger("A token", input, 0, vocabularySize - 1);
        else if (input.length !== width || !input.every(Number.isFinite)) {
            throw new LaytextError("INVALID_ARGUMENT", `An embedding must be ${width} finite numbers.`);
        }
    }
}
