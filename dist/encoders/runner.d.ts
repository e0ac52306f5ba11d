import type { Document } from "../document/types.ts";
import type { Reader, ReaderOptions, Runner } from "../tasks/reader.ts";
import type { Encoder } from "./encoder.ts";
/** A fine-tuned LayoutLMv3 or LayoutLMv2, answering the queries that its head can. */
export declare class EncoderRunner implements Runner {
    readonly backend = "cpu";
    readonly alive = true;
    private readonly encoder;
    constructor(encoder: Encoder);
    reader(document: Document, options: ReaderOptions): Promise<Reader>;
    dispose(): Promise<void>;
}
