import type { Phrase } from "../document/layout.ts";
import type { Box, Page } from "../document/types.ts";
import type { Query } from "../prompt/query.ts";
/** Text to copy from the page, exactly as its words spell it. It may start or end inside a word, and wrap. */
export type Copied = Readonly<{
    text: string;
    /** Boxes around the words of the right occurrence. Without them, any occurrence counts. */
    boxes?: readonly Box[];
    /** The box around the label that names the value, where one is printed. */
    label?: Box;
}>;
/** An answer that is formed, not copied: yes or no, a count, an option. */
export type Formed = Readonly<{
    formed: string;
    /** The box around the words that it rests on. */
    support?: Box;
}>;
type Table = Readonly<{
    reply: readonly (readonly (Copied | null)[])[];
    /** The last column has no cells in `reply`. It holds the box of each row's first cell, which must be there. */
    boxed?: boolean;
}>;
/** A query with its right reply. `null` means that the page does not say. */
export type Lesson = (Extract<Query, {
    kind: "value";
}> & Readonly<{
    reply: Copied | Formed | null;
}>) | (Extract<Query, {
    kind: "rows";
}> & Table) | (Extract<Query, {
    kind: "choice";
}> & Readonly<{
    reply: Formed | null;
}>);
/** One page and everything that is taught on it. */
export type Sample = Readonly<{
    page: Page;
    /** What the model reads in place of the page's own phrases, where some are masked or left out. */
    phrases?: readonly Phrase[];
    lessons: readonly Lesson[];
}>;
export {};
