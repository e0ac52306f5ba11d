import type { Outcome } from "../tasks/extract.ts";
import type { Output } from "./results/output.ts";
import { type Job } from "./terminal.ts";
export type Steps<Read> = Readonly<{
    read(file: string): Promise<Read>;
    extract(document: Read): Promise<Outcome>;
    /** How many later files are worked on meanwhile. */
    ahead?: number;
}>;
export type Tally = Readonly<{
    passed: number;
    incomplete: number;
    failed: number;
}>;
/** Gives `output` one result for each of its pending files, going on past those that fail. */
export declare function runBatch<Read>(output: Output, steps: Steps<Read>, job: Job): Promise<Tally>;
