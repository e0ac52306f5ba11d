import { type Pointer } from "./native.js";
import type { PartialLora } from "./partial-lora.js";
/** llama.cpp's `cb_eval`. It asks of each node whether to stop there, and calls again once that node is computed. */
export declare class GraphHook {
    private readonly lora;
    readonly callback: Pointer;
    /** The name of the node whose values are still wanted from this batch. */
    private tap;
    private tapped;
    private failure;
    constructor(lora: PartialLora | undefined);
    /** Runs one batch, and returns its result with the output of block `tapLayer`, of shape [rows, width]. */
    watch<T>(tapLayer: number | undefined, run: () => T): [result: T, states: Float32Array];
    private visit;
    private capture;
}
