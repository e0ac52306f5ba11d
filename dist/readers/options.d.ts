import { LaytextError } from "../errors.ts";
import type { JobOptions } from "../progress.ts";
export type ReadLimits = Readonly<{
    /** The size of the file. */
    bytes: number;
    /** The pixels of one page of an image. */
    pixels: number;
    /** The pages read from one file, after `pages` has chosen among them. */
    pages: number;
    /** The words on those pages together. */
    words: number;
}>;
export type ReadOptions = JobOptions & Readonly<{
    /** Opens an encrypted PDF. */
    password?: string;
    /** The pages to read, by their numbers in the file, from 1. The default is all of them. */
    pages?: readonly number[];
    /** Threads for OCR. */
    threads?: number;
    /** A folder that holds the OCR models. */
    ocrDir?: string;
    limits?: Partial<ReadLimits>;
}>;
/** Checked options, with every limit filled in and `pages` in ascending order without repeats. */
export type ResolvedReadOptions = Omit<ReadOptions, "limits"> & Readonly<{
    limits: ReadLimits;
}>;
/** Above a 200-megapixel phone photo and a 1,000-page statement of 1,000 words a page. */
export declare const DEFAULT_LIMITS: ReadLimits;
export declare function resolveReadOptions(options?: ReadOptions): ResolvedReadOptions;
/** Refuses `count` bytes, pixels, pages or words if that is past the limit. Call it before doing the work. */
export declare function checkLimit(name: keyof ReadLimits, count: number, limits: ReadLimits): void;
/** The numbers of the pages to read from a file of `count` pages, within the limit on pages. */
export declare function selectPages(count: number, { pages, limits }: ResolvedReadOptions): readonly number[];
export declare function noSuchPage(page: number, count: number): LaytextError;
