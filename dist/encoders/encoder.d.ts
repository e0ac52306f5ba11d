import type { Phrase } from "../document/layout.ts";
import type { Sheets } from "../prompt/format.ts";
import { type EncoderSettings } from "./folder.ts";
import { type PageWord, type Token, type Window } from "./processor.ts";
/** One page, ready for the network. */
export type EncodedPage = Readonly<{
    words: readonly PageWord[];
    tokens: readonly Token[];
    picture: Uint8Array;
}>;
/** An output's rows for one window: one for each of its tokens, then one for each patch of the picture. */
export type WindowRows = Window & Readonly<{
    rows: readonly Float32Array[];
}>;
type OutputName = "logits" | "states" | "embeddings";
/** A converted LayoutLMv3 or LayoutLMv2 on ONNX Runtime, in a process of its own that starts again when needed. */
export declare class Encoder {
    #private;
    readonly settings: EncoderSettings;
    private readonly network;
    private readonly threads;
    private constructor();
    static open(folder: string, threads?: number): Promise<Encoder>;
    /** The phrases must be those of this one page. */
    prepare(page: number, phrases: readonly Phrase[], sheets: Sheets): Promise<EncodedPage>;
    /** Runs a page's windows, one each time that the caller asks for the next. */
    run(page: EncodedPage, output: OutputName, signal?: AbortSignal, question?: string): AsyncGenerator<WindowRows>;
    /** Each token's row from the window in which it is furthest from an edge, and the picture's rows from the first. */
    rowsOf(page: EncodedPage, output: OutputName, signal?: AbortSignal): Promise<{
        tokens: Float32Array<ArrayBufferLike>[];
        patches: Float32Array<ArrayBufferLike>[];
    }>;
    dispose(): Promise<void>;
}
export {};
