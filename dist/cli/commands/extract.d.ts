import type { TaskFlags } from "../flags.ts";
import { type Job } from "../terminal.ts";
type FormatName = "json" | "jsonl" | "csv";
type Flags = TaskFlags & Readonly<{
    schema: string;
    out?: string;
    format?: FormatName;
    rows?: string;
    resume?: boolean;
    annotate?: string;
    queue?: string;
}>;
export declare function run(job: Job, names: readonly string[], flags: Flags): Promise<void>;
export {};
