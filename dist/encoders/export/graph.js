import { allFinite, bytesOf, unusable } from "../../models/files.js";
import { encodeMessage } from "../../models/protobuf.js";
// The numbers in this file are those of onnx.proto.
const TYPES = { Float32Array: 1, Int32Array: 6, BigInt64Array: 7 };
const [IR_VERSION, OPSET] = [8, 17];
function attribute([name, value]) {
    if (typeof value === "number")
        return encodeMessage({ 1: name, 3: value, 20: 2 });
    if (typeof value === "string")
        return encodeMessage({ 1: name, 4: value, 20: 3 });
    return encodeMessage("float" in value ? { 1: name, 2: value, 20: 1 } : { 1: name, 8: value, 20: 7 });
}
function valueInfo(name, type, shape) {
    const sides = shape?.map((side) => encodeMessage(typeof side === "number" ? { 1: side } : { 2: side }));
    const tensor = encodeMessage({ 1: TYPES[type], 2: sides ? encodeMessage({ 1: sides }) : [] });
    return encodeMessage({ 1: name, 2: encodeMessage({ 1: tensor }) });
}
/**
 * An ONNX graph over a checkpoint's weights. Protobuf merges a message that comes again, so the file is written a
 * part of the graph at a time, and a second graph with another `name` can be appended to it.
 */
export class Graph {
    #parts = [];
    #weights = new Set();
    name;
    tensors;
    source;
    constructor(name, tensors, source) {
        this.name = name;
        this.tensors = tensors;
        this.source = source;
    }
    has(name) {
        return this.tensors.has(name);
    }
    stored(name) {
        if (!this.has(name))
            throw unusable("model", this.source, `it lacks the tensor ${name}`);
        return this.tensors.get(name);
    }
    input(name, type, shape) {
        this.#parts.push({ 11: valueInfo(name, type, shape) });
        return name;
    }
    output(name, value) {
        this.#parts.push({ 1: encodeMessage({ 1: value, 2: name, 4: "Identity" }), 12: valueInfo(name, "Float32Array") });
    }
    op(type, inputs, attributes = {}) {
        const name = this.#fresh();
        this.#parts.push({
            1: encodeMessage({ 1: inputs, 2: name, 4: type, 5: Object.entries(attributes).map(attribute) }),
        });
        return name;
    }
    /** Values that are computed only when the file is written. */
    constant(shape, values, name = this.#fresh()) {
        this.#parts.push(async () => {
            const data = await values();
            const type = TYPES[data[Symbol.toStringTag]];
            return { 5: encodeMessage({ 1: shape, 2: type, 8: name, 9: bytesOf(data) }) };
        });
        return name;
    }
    floats(values, shape = [values.length]) {
        return this.constant(shape, () => Float32Array.from(values));
    }
    integers(values, shape = [values.length]) {
        return this.constant(shape, () => Int32Array.from(values));
    }
    /** Sizes and axes, which ONNX takes in 64 bits. */
    sizes(...values) {
        return this.constant([values.length], () => BigInt64Array.from(values, BigInt));
    }
    /** One of the checkpoint's tensors, in its own shape or in another of the same size. */
    weight(name, shape) {
        const tensor = this.stored(name);
        const read = async () => {
            const values = await tensor.read();
            if (!allFinite(values))
                throw unusable("model", this.source, `${name} holds a value that is not a finite number`);
            return values;
        };
        if (!this.#weights.has(name))
            this.constant(shape ?? tensor.shape, read, name);
        this.#weights.add(name);
        return name;
    }
    /** x·Wᵀ + b. */
    linear(x, name) {
        const bias = this.has(`${name}.bias`) ? [this.weight(`${name}.bias`)] : [];
        return this.op("Gemm", [x, this.weight(`${name}.weight`), ...bias], { transB: 1 });
    }
    norm(x, name, epsilon) {
        const inputs = [x, this.weight(`${name}.weight`), this.weight(`${name}.bias`)];
        return this.op("LayerNormalization", inputs, { epsilon: { float: epsilon } });
    }
    /** In the form that ONNX Runtime fuses into one kernel. */
    gelu(x) {
        const erf = this.op("Erf", [this.op("Div", [x, this.floats([Math.SQRT2], [])])]);
        return this.op("Mul", [this.op("Mul", [x, this.op("Add", [erf, this.floats([1], [])])]), this.floats([0.5], [])]);
    }
    sum(...terms) {
        return terms.reduce((a, b) => this.op("Add", [a, b]));
    }
    concat(axis, ...parts) {
        return this.op("Concat", parts, { axis });
    }
    reshape(x, ...shape) {
        return this.op("Reshape", [x, this.sizes(...shape)]);
    }
    /** From `from` up to `to` along an axis. Either may count from the end. */
    slice(x, from, to = Number.MAX_SAFE_INTEGER, axis = 0) {
        return this.op("Slice", [x, this.sizes(from), this.sizes(to), this.sizes(axis)]);
    }
    /** What an ONNX file holds, before its graphs. */
    static header() {
        return encodeMessage({ 1: IR_VERSION, 7: encodeMessage({ 2: "laytext" }), 8: encodeMessage({ 2: OPSET }) });
    }
    async *bytes(signal) {
        for (const part of this.#parts) {
            signal?.throwIfAborted();
            yield encodeMessage({ 7: encodeMessage(typeof part === "function" ? await part() : part) });
        }
    }
    #fresh() {
        return `${this.name}${this.#parts.length}`;
    }
}
