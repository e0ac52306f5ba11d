import type { ResolvedReadOptions } from "../../readers/options.ts";
import type { SourceKind } from "./jobs.ts";
import { WorkerProcess } from "./process.ts";
/** A PDF or an image, open in the worker. Files take turns page by page, so a long one holds up no other. */
export declare class WorkerFile {
    #private;
    private readonly kind;
    private readonly bytes;
    private readonly options;
    constructor(kind: SourceKind, bytes: Uint8Array, options: ResolvedReadOptions);
    /** The numbers of the selected pages. */
    open(): Promise<readonly number[]>;
    /** Runs a job that concerns page `number`. An unexpected failure becomes an error that names the page. */
    onPage<T>(number: number, job: (worker: WorkerProcess, file: number) => Promise<T>): Promise<T>;
    /** Does not wait for the worker, which may be busy with another file's page. */
    [Symbol.dispose](): void;
}
