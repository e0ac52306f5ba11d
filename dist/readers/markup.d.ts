import type { Draft } from "./draft.ts";
import type { ReadLimits } from "./options.ts";
/** Reads ALTO, PAGE or hOCR. No entity is defined and nothing that the file refers to is opened. */
export declare function readMarkup(text: string, limits: ReadLimits): Draft;
