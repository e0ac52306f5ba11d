import { z } from "zod";
import type { Document } from "../document/types.ts";
import type { Classification, Model } from "../model.ts";
import type { DocumentInput, ReadOptions } from "../readers/index.ts";
import type { Answer } from "../tasks/answer.ts";
import type { Extraction } from "../tasks/extract.ts";
import type { TaskOptions } from "../tasks/options.ts";
/** What the application gets from each tool, boxes included. */
export type ToolResults = {
    ask_document: Readonly<{
        document: string;
        answers: readonly (Answer & Readonly<{
            question: string;
        }>)[];
    }>;
    extract_document: Readonly<{
        document: string;
    }> & Extraction;
    classify_document: Readonly<{
        document: string;
    }> & Classification;
};
export type ToolName = keyof ToolResults;
/** A tool in no framework's terms. */
export type DocumentTool<Result = unknown, Input = unknown> = Readonly<{
    description: string;
    input: z.ZodObject;
    run(input: Input, signal: AbortSignal | undefined): Promise<Result>;
    /** What the agent reads, as JSON: the values without their boxes. */
    brief(result: Result): string;
}>;
/** The documents that an agent may name. */
export type Shelf = Readonly<{
    /** Tells the agent how they are named. */
    naming: string;
    open(name: string, signal: AbortSignal | undefined): Promise<Opened>;
}>;
/** A document, and the options that a task on it takes. */
export type Opened = readonly [Document, TaskOptions];
export type ToolOptions = Omit<ReadOptions, "signal"> & Readonly<{
    locale?: string;
}>;
/** Documents by the names that the agent knows them by. */
export type Documents = Readonly<Record<string, DocumentInput>>;
/** Holds only what the application handed over: a name is looked up, and never read as a path. */
export declare function shelfOf(documents: Documents, options: ToolOptions): Shelf;
export declare function toolsFor(model: () => Model | Promise<Model>, { naming, open }: Shelf): {
    [Name in ToolName]: DocumentTool<ToolResults[Name]>;
};
