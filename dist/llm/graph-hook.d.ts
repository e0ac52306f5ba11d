import { type Pointer } from "./native.ts";
import type { PartialLora } from "./partial-lora.ts";
/** llama.cpp's `cb_eval`. It asks of each node whether to stop there, and calls again once that node is computed. */
export declare class GraphHook {
    readonly callback: Pointer;
    /** The name of the node whose values are still wanted from this batch. */
    private tap;
    private tapped;
    private failure;
    private readonly lora;
    constructor(lora: PartialLora | undefined);
    /** Runs one batch, and returns its result with the output of block `tapLayer`, of shape [rows, width]. */
    watch<T>(tapLayer: number | undefined, run: () => T): [result: T, states: Float32Array];
    private visit;
    private capture;
}
