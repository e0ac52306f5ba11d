import { type Draft } from "../draft.ts";
import type { ReadLimits } from "../options.ts";
export declare function isTsv(text: string): boolean;
/** Tesseract's TSV, with or without its header, and that of `pdftotext -tsv`. */
export declare function readTsv(text: string, limits: ReadLimits): Draft;
