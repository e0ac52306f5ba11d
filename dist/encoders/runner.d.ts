import type { Document } from "../document/types.js";
import type { Reader, ReaderOptions, Runner } from "../tasks/reader.js";
import type { Encoder } from "./encoder.js";
/** A fine-tuned LayoutLMv3 or LayoutLMv2, answering the queries that its head can. */
export declare class EncoderRunner implements Runner {
    private readonly encoder;
    readonly backend = "cpu";
    readonly alive = true;
    constructor(encoder: Encoder);
    reader(document: Document, options: ReaderOptions): Promise<Reader>;
    dispose(): Promise<void>;
}
