/** Where downloads and converted models are kept. */
export declare const cacheDir: () => string;
/** Hugging Face's usual variables, read anew on each call. */
export declare function hubSettings(): {
    endpoint: string;
    token: string | undefined;
    offline: boolean;
    cache: string;
    timeoutMs: number;
};
