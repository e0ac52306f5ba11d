import type { Phrase } from "./topic.ts";
/** What each line of business bills for. "{}" stands for a brand, "#" for a small number and "@" for a month. */
export declare const SECTORS: readonly Phrase[];
/** Labels of lines under an item's name that are no part of it. */
export declare const ITEM_NOTES: Phrase;
/** Columns that no item field asks for, each with the pattern of its cells. */
export declare const SPARE_COLUMNS: readonly (readonly [Phrase, pattern: string])[];
