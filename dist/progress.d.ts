/** One report on a slow job, such as a download or a conversion. */
export type Progress = Readonly<{
    /** What is being done, for people: "Downloading model.safetensors to …". */
    task: string;
    done: number;
    total: number;
    unit: "bytes" | "items";
}>;
/** What every slow job accepts. */
export type JobOptions = Readonly<{
    signal?: AbortSignal;
    onProgress?: (progress: Progress) => void;
}>;
