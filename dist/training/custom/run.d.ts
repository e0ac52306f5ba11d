import { writeAtomically } from "../../models/files.ts";
/** Marks a folder as a run's, and says what the run was begun with. */
export declare const RUN_FILE = "laytext-run.json";
export declare const digestOf: (content: string | Uint8Array) => string;
export declare function digestOfFile(path: string): Promise<string>;
/** The folder of one training run. It holds document text, so only its owner may enter it. */
export declare class Run {
    readonly folder: string;
    private constructor();
    static open(out: string): Promise<Run>;
    path(name: string): string;
    write(name: string, content: Parameters<typeof writeAtomically>[1]): Promise<void>;
    /** The JSON in a file of the run, which `make` gives the first time. */
    keep<T>(name: string, make: () => Promise<T>): Promise<T>;
    /**
     * Ties the run to its data and settings. Once training has begun they cannot change. Until then they can, and the
     * files `derived` from them go.
     */
    commit(identity: Readonly<Record<string, unknown>>, derived: readonly string[]): Promise<void>;
}
