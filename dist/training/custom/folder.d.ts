import type { LabelledDocument } from "../../eval/dataset.ts";
/** A file that takes no part in the run, and why. */
export type Skipped = Readonly<{
    id: string;
    reason: string;
}>;
/** Pairs each document under a folder with the JSON file of its values. */
export declare function readFolder(folder: string): Promise<{
    documents: LabelledDocument[];
    skipped: Skipped[];
}>;
