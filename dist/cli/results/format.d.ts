import type { Outcome } from "../../tasks/extract.ts";
/** What `extract` writes for one file. */
export type Result = Readonly<{
    file: string;
}> & Outcome;
/** One file's part of an earlier output, as it stands there. */
export type Entry = Readonly<{
    file: string;
    failed: boolean;
    text: string;
}>;
/** An output is the header, then entries with the separator between them, then the footer. */
export type Format = Readonly<{
    header: string;
    separator: string;
    footer: string;
    /** Goes before the header in a file, but not on stdout. */
    mark?: string;
    encode(result: Result): string;
    /** Splits an earlier output, less a last entry that a crash cut short. Throws if it is anything else. */
    parse(text: string): Entry[];
}>;
