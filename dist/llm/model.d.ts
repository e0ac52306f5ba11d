import { type Pointer } from "./native.ts";
/** Loads a GGUF model onto `gpus`, or the processor if there are none. It lives as long as the process. */
export declare function loadModel(path: string, gpus: readonly Pointer[], vocabularyOnly: boolean): Pointer;
export declare function loadLora(model: Pointer, path: string): Pointer;
