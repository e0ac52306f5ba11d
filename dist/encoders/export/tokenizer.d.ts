import type { EncoderConfig } from "./config.ts";
/** A checkpoint's tokeniser without its added tokens, so that no text of a document becomes one. */
export declare function readTokenizer(folder: string, family: EncoderConfig["model_type"]): Promise<{
    opening: number;
    closing: number;
    tokenizer: {
        model: {
            [x: string]: unknown;
            type: "BPE" | "WordPiece";
            vocab: Record<string, number>;
        };
        added_tokens: never[];
        post_processor: null;
        decoder: null;
        truncation: null;
        padding: null;
        normalizer: null;
    };
}>;
