function dot(a, b, offset = 0) {
    let sum = 0;
    for (let i = 0; i < a.length; i++)
        sum += a[i] * b[offset + i];
    return sum;
}
/** W · state / rms(state), with W of shape [size, width]. */
function read(weight, state) {
    const rms = Math.sqrt(dot(state, state) / state.length) || 1;
    return Float32Array.from({ length: weight.length / state.length }, (_, row) => dot(state, weight, row * state.length) / rms);
}
/** The adapter's attention head from a reply to the positions of its passage: it says where the model is reading. */
export class Pointer {
    #keys = new Map();
    #queries = new WeakMap();
    weights;
    states;
    /** `states` are the passage's, of shape [positions, width]. */
    constructor(weights, states) {
        this.weights = weights;
        this.states = states;
    }
    /** The log odds, up to a constant, that the row with this `state` reads `position`. */
    score(state, position) {
        if (!this.#queries.has(state))
            this.#queries.set(state, read(this.weights.query, state));
        if (!this.#keys.has(position)) {
            const own = this.states.subarray(position * state.length, (position + 1) * state.length);
            this.#keys.set(position, read(this.weights.key, own));
        }
        return dot(this.#queries.get(state), this.#keys.get(position));
    }
}
