import type { Document } from "../../document/types.ts";
/** Each gives every value that a printed text can mean: none when it is unreadable, several when it is ambiguous. */
export type Parsers = Readonly<{
    number(text: string): readonly number[];
    date(text: string): readonly string[];
    time(text: string): readonly string[];
    currency(text: string): readonly string[];
}>;
/** Parsers for the values of one document. It is studied at most once, and only when a value leaves a doubt. */
export declare function parsersFor(document: Document, locale?: string): Parsers;
