import type { Page } from "../../document/types.ts";
import type { Window } from "../../encoders/processor.ts";
import type { ResolvedReadOptions } from "../../readers/options.ts";
import type { Output } from "../network.ts";
import { type Draft } from "../source.ts";
export type SourceKind = "pdf" | "image";
export type SourceOptions = Pick<ResolvedReadOptions, "password" | "pages" | "limits">;
/** What the worker does. `file` says which of the open files a job concerns. */
export declare const jobs: {
    append(file: number, chunk: Uint8Array): Promise<void>;
    /** Opens the appended bytes and gives the numbers of the selected pages. */
    open(file: number, kind: SourceKind, options: SourceOptions): Promise<readonly number[]>;
    draft: (file: number, number: number) => Promise<Draft>;
    complete(file: number, number: number, draft: Draft, folder: string, threads: number): Promise<Page>;
    render(file: number, number: number): Promise<{
        png: Uint8Array;
        width: number;
        height: number;
    }>;
    square(file: number, number: number, side: number): Promise<Uint8Array>;
    openEncoder(path: string, threads: number): Promise<void>;
    encode(inputs: Window["inputs"], picture: Uint8Array, output: string): Promise<Output>;
    close(file: number): Promise<void>;
};
export type Jobs = typeof jobs;
