import type { Document } from "../../document/types.ts";
import { type LabelledDocument } from "../../eval/dataset.ts";
import type { JsonSchema } from "../../tasks/schema/types.ts";
import { type Skipped } from "./folder.ts";
import { type Link } from "./links.ts";
import type { Settings } from "./options.ts";
import { type Run } from "./run.ts";
type Labels = Readonly<{
    id: string;
    questions: NonNullable<LabelledDocument["questions"]>;
    links: readonly Link[];
    fields?: LabelledDocument["fields"];
    /** Set wherever `fields` is. */
    schema?: JsonSchema;
    class?: string;
    /** Those of the whole data set. */
    classes: readonly string[];
    image?: string | string[];
}>;
/** A document that has been read, with its labels. `file` is its copy in the run's folder. */
export type Entry = Labels & Readonly<{
    document: Document;
    file: string;
}>;
export type Corpus = Readonly<{
    sources: readonly Readonly<{
        labels: Labels;
        input: string | Document;
    }>[];
    skipped: readonly Skipped[];
}>;
/** Reads and checks every label of a folder or a data set, before any document is read. */
export declare function openCorpus(data: string, settings: Settings): Promise<Corpus>;
/** Reads each document, or takes the copy that an earlier attempt left, so that OCR runs once. */
export declare function readCorpus({ sources, ...corpus }: Corpus, run: Run, settings: Settings): Promise<{
    entries: Entry[];
    skipped: Readonly<{
        id: string;
        reason: string;
    }>[];
}>;
/** A random share of the labelled documents: at least one, and never all. Copies of one text go together. */
export declare function holdOut(entries: readonly Entry[], share: number, seed: number): Set<Entry>;
/** An entry as a line of a data set in the run's folder. */
export declare function datasetLine(entry: Entry): string;
export {};
