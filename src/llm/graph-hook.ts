import koffi from "koffi";
import { ggml, type Pointer } from "./native.ts";
import type { PartialLora } from "./partial-lora.ts";

const Callback = koffi.pointer(koffi.proto("bool", ["ptr", "bool", "ptr"]));

/** llama.cpp's `cb_eval`. It asks of each node whether to stop there, and calls again once that node is computed. */
export class GraphHook {
  readonly callback: Pointer = koffi.register((node: Pointer, asking: boolean) => this.visit(node, asking), Callback);
  /** The name of the node whose values are still wanted from this batch. */
  private tap: string | undefined;
  private tapped = new Float32Array();
  private failure: unknown;
  private readonly lora: PartialLora | undefined;

  constructor(lora: PartialLora | undefined) {
    this.lora = lora;
  }

  /** Runs one batch, and returns its result with the output of block `tapLayer`, of shape [rows, width]. */
  watch<T>(tapLayer: number | undefined, run: () => T): [result: T, states: Float32Array] {
    this.tap = tapLayer === undefined ? undefined : `l_out-${tapLayer}`;
    this.tapped = new Float32Array();
    const result = run();
    if (this.failure) throw this.failure;
    return [result, this.tapped];
  }

  private visit(node: Pointer, asking: boolean): boolean {
    try {
      const isTap = this.tap !== undefined && ggml.get_name(node) === this.tap;
      if (asking) return isTap || (this.lora?.masking === true && this.lora.isProduct(node));
      if (isTap) this.capture(node);
      else this.lora!.mask(node);
      return true;
    } catch (error) {
      // An exception cannot cross llama.cpp's frames.
      this.failure = error;
      return false;
    }
  }

  private capture(node: Pointer): void {
    this.tap = undefined;
    this.tapped = new Float32Array(ggml.nbytes(node) / 4);
    ggml.backend_tensor_get(node, this.tapped, 0, this.tapped.byteLength);
  }
}
