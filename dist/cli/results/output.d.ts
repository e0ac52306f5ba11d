import type { Format, Result } from "./format.ts";
/** Where results go. Nothing is written before the first result, so a run that cannot start leaves no trace. */
export type Output = Readonly<{
    /** The files that still need a result. */
    pending: readonly string[];
    add(result: Result): Promise<void>;
    close(): Promise<void>;
}>;
export declare function toStdout(format: Format, files: readonly string[]): Output;
/** A file that is whole after every result, so that a stopped run loses nothing. */
export declare function toFile(path: string, format: Format, files: readonly string[], resume?: boolean): Promise<Output>;
