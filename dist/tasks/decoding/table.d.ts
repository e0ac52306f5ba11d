import { type Format } from "../../prompt/format.ts";
import type { Spans } from "../../prompt/spans.ts";
import { type Branch } from "./branch.ts";
import { type Table } from "./finding.ts";
import { type Locator } from "./locate.ts";
/** The positions that a table with these cues needs beyond its prompt. */
export declare const tableRoom: (cues: readonly (readonly number[])[]) => number;
export type TableTools = Readonly<{
    branch: Branch;
    spans: Spans;
    locator: Locator;
    format: Format;
}>;
/**
 * Reads one table. Each row suggests the next by its layout. The model checks that draft in one batch, and it settles
 * the model's close calls, so that look-alike rows are neither skipped nor mixed.
 */
export declare class TableReader {
    #private;
    private readonly tools;
    private readonly cues;
    constructor(tools: TableTools, cues: readonly number[][]);
    /** Reads rows until the model has no more, or until it gives one of which nothing is new. */
    read(prompt: readonly number[]): Promise<Table>;
}
