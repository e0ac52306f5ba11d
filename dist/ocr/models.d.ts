import { type Network } from "./network.ts";
export type Recognizer = Readonly<{
    run: Network;
    /** The text of each output class: the CTC blank, the dictionary, then a space. */
    classes: readonly string[];
}>;
export type OcrModels = Readonly<{
    detector: Network;
    recognizer: Recognizer;
}>;
/** Loads PP-OCR from a folder with `det/inference.onnx` and `rec/inference.onnx`, or `*det*.onnx` and `*rec*.onnx`. */
export declare function loadModels(folder: string, threads: number): Promise<OcrModels>;
