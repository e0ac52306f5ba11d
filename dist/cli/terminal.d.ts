import { type Failure } from "../errors.ts";
import type { Progress } from "../progress.ts";
/** What a command passes on to the library, and a way to tell the user how it is going. */
export type Job = Readonly<{
    signal: AbortSignal;
    onProgress(progress: Progress): void;
    note(text: string): void;
}>;
/** One line of text that a terminal only shows. */
export declare const plain: (text: string) => string;
/** JSON that is as safe as `plain` text, and parses to the same value. */
export declare function toJson(value: unknown, indent?: number): string;
/** Removes the line of progress, so that other output starts on a clean line. */
export declare function clearStatus(): void;
/** Writes text that is already safe to stdout, and waits until the reader has taken it. */
export declare function write(text: string): Promise<void>;
export declare const printLines: (lines: readonly string[]) => Promise<void>;
/** Prints `value` as JSON if the user asked for that, and else its lines for people. */
export declare function printResult(value: unknown, json: boolean | undefined, lines: () => readonly string[]): Promise<void>;
export declare const printFailure: ({ code, message }: Failure, file?: string) => void;
export declare const printError: (error: unknown) => void;
export declare function startJob(signal: AbortSignal, quiet?: boolean): Job;
