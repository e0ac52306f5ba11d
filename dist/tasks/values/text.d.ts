import type { Document } from "../../document/types.ts";
/** Folds the variants that parsers need not tell apart. Not NFKC, which would turn "1½" into "11⁄2". */
export declare function plain(text: string): string;
/** Every segment of a document, one to a line. */
export declare function documentText(document: Document): string;
/** Lower case without accents, which OCR often drops. */
export declare function fold(text: string): string;
/** The few characters before and after a match. */
export declare function around(text: string, index: number, match: string): [before: string, after: string];
export declare const distinct: <T>(values: Iterable<T>) => T[];
/** The values that pass a test, or all of them when none does. */
export declare function prefer<T>(values: readonly T[], test: (value: T) => boolean): readonly T[];
export declare function once<T>(make: () => T): () => T;
