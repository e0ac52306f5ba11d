import type { StoredTensor } from "../../models/safetensors.ts";
/** The name of a tensor in the graph. */
export type Node = string;
type Attribute = number | string | readonly number[] | Readonly<{
    float: number;
}>;
type Numbers = Float32Array | Int32Array | BigInt64Array;
declare const TYPES: {
    readonly Float32Array: 1;
    readonly Int32Array: 6;
    readonly BigInt64Array: 7;
};
/**
 * An ONNX graph over a checkpoint's weights. Protobuf merges a message that comes again, so the file is written a
 * part of the graph at a time, and a second graph with another `name` can be appended to it.
 */
export declare class Graph {
    #private;
    private readonly name;
    private readonly tensors;
    private readonly source;
    constructor(name: string, tensors: ReadonlyMap<string, StoredTensor>, source: string);
    has(name: string): boolean;
    stored(name: string): StoredTensor;
    input(name: string, type: keyof typeof TYPES, shape: readonly (number | string)[]): Node;
    output(name: string, value: Node): void;
    op(type: string, inputs: readonly Node[], attributes?: Readonly<Record<string, Attribute>>): Node;
    /** Values that are computed only when the file is written. */
    constant(shape: readonly number[], values: () => Numbers | Promise<Numbers>, name?: string): Node;
    floats(values: readonly number[], shape?: number[]): Node;
    integers(values: readonly number[], shape?: number[]): Node;
    /** Sizes and axes, which ONNX takes in 64 bits. */
    sizes(...values: number[]): Node;
    /** One of the checkpoint's tensors, in its own shape or in another of the same size. */
    weight(name: string, shape?: readonly number[]): Node;
    /** x·Wᵀ + b. */
    linear(x: Node, name: string): Node;
    norm(x: Node, name: string, epsilon: number): Node;
    /** In the form that ONNX Runtime fuses into one kernel. */
    gelu(x: Node): Node;
    sum(...terms: Node[]): Node;
    concat(axis: number, ...parts: Node[]): Node;
    reshape(x: Node, ...shape: number[]): Node;
    /** From `from` up to `to` along an axis. Either may count from the end. */
    slice(x: Node, from: number, to?: number, axis?: number): Node;
    /** What an ONNX file holds, before its graphs. */
    static header(): Uint8Array;
    bytes(signal?: AbortSignal): AsyncGenerator<Uint8Array>;
}
export {};
