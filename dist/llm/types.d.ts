/** One position of model input: a token id, or an embedding, to which the adapter's partial ranks also apply. */
export type Input = number | Float32Array;
/** What the model expects after one position. */
export type Prediction = Readonly<{
    /** The likeliest next tokens, best first, and their natural-log probabilities. */
    tokens: Int32Array;
    logProbabilities: Float32Array;
    /** The log probability of each token in `AppendOptions.score`. */
    scores: Float32Array;
}>;
export type AppendOptions = Readonly<{
    /** How many of the last inputs get a prediction. Default 1; 0 only reads. */
    predictions?: number;
    /** How many likeliest tokens each prediction lists. Default 32. */
    top?: number;
    /** Tokens whose log probability every prediction reports, however unlikely. */
    score?: readonly number[];
    /** Return the tapped hidden state of every input. */
    states?: boolean;
    signal?: AbortSignal;
}>;
export type Appended = Readonly<{
    predictions: readonly Prediction[];
    /** Shape [inputs, width] if asked for, else empty. */
    states: Float32Array;
}>;
/** A run of positions in the key-value cache. Appends to different sequences are evaluated in shared batches. */
export interface Sequence {
    readonly length: number;
    /** `length` counts the inputs at once, and still does if they fail to evaluate: then truncate or release. */
    append(inputs: readonly Input[], options?: AppendOptions): Promise<Appended>;
    /** A sequence that shares this one's positions so far, at no cost. */
    fork(): Sequence;
    /** Forgets every position from `length` on. */
    truncate(length: number): void;
    release(): void;
}
export interface Tokenizer {
    /** Plain text only: no start token or space is added, and text never becomes a control or added token. */
    tokenize(texts: readonly string[]): Promise<number[][]>;
    /** The UTF-8 bytes that a token stands for; empty for a control token. */
    piece(token: number): Uint8Array;
}
export type Backend = "cuda" | "metal" | "vulkan" | "cpu";
export type EngineOptions = Readonly<{
    /** Path of the GGUF model. */
    model: string;
    /** A llama.cpp LoRA file. Its first `sharedRank` ranks apply everywhere, the others to embedding inputs only. */
    lora?: Readonly<{
        path: string;
        sharedRank: number;
    }>;
    /** The block, from 0 and not the last, whose output `states` returns. */
    tapLayer?: number;
    /** Positions that all live sequences hold together. */
    contextSize: number;
    /** Positions evaluated at once. */
    batchSize?: number;
    gpu?: "auto" | Exclude<Backend, "cpu"> | false;
    threads?: number;
    /** Keep the cache and the arithmetic in 32-bit floats, to compare with a reference. It is slower, and doubles the cache. */
    precise?: boolean;
    signal?: AbortSignal;
}>;
export interface Engine extends Tokenizer {
    readonly backend: Backend;
    /** The model's embedding width. */
    readonly width: number;
    readonly contextSize: number;
    /** The longest sequence that the model was trained on. */
    readonly trainedLength: number;
    /** The id of the process that runs llama.cpp. */
    readonly pid: number;
    /** How many sequences may be live at once. */
    readonly maxSequences: number;
    /** False once its process has died or it has been disposed. */
    readonly alive: boolean;
    /** The model's own chat template and the tokens that end its turn, for models without an adapter. */
    readonly chat: Readonly<{
        template: string | undefined;
        start: string;
        end: string;
        endTokens: readonly number[];
    }>;
    /** For trusted template text only: control tokens in it are recognised. */
    tokenizeTemplate(text: string): Promise<number[]>;
    createSequence(): Sequence;
    dispose(): Promise<void>;
}
