import type { Draft } from "./draft.js";
import type { ReadLimits } from "./options.js";
/** Reads ALTO, PAGE or hOCR. No entity is defined and nothing that the file refers to is opened. */
export declare function readMarkup(text: string, limits: ReadLimits): Draft;
