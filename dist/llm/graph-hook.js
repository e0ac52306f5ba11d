import koffi from "koffi";
import { ggml } from "./native.js";
const Callback = koffi.pointer(koffi.proto("bool", ["ptr", "bool", "ptr"]));
/** llama.cpp's `cb_eval`. It asks of each node whether to stop there, and calls again once that node is computed. */
export class GraphHook {
    callback = koffi.register((node, asking) => this.visit(node, asking), Callback);
    /** The name of the node whose values are still wanted from this batch. */
    tap;
    tapped = new Float32Array();
    failure;
    lora;
    constructor(lora) {
        this.lora = lora;
    }
    /** Runs one batch, and returns its result with the output of block `tapLayer`, of shape [rows, width]. */
    watch(tapLayer, run) {
        this.tap = tapLayer === undefined ? undefined : `l_out-${tapLayer}`;
        this.tapped = new Float32Array();
        const result = run();
        if (this.failure)
            throw this.failure;
        return [result, this.tapped];
    }
    visit(node, asking) {
        try {
            const isTap = this.tap !== undefined && ggml.get_name(node) === this.tap;
            if (asking)
                return isTap || (this.lora?.masking === true && this.lora.isProduct(node));
            if (isTap)
                this.capture(node);
            else
                this.lora.mask(node);
            return true;
        }
        catch (error) {
            // An exception cannot cross llama.cpp's frames.
            this.failure = error;
            return false;
        }
    }
    capture(node) {
        this.tap = undefined;
        this.tapped = new Float32Array(ggml.nbytes(node) / 4);
        ggml.backend_tensor_get(node, this.tapped, 0, this.tapped.byteLength);
    }
}
