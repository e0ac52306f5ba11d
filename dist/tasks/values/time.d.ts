export declare const withoutClock: (text: string) => string;
/** Every time in a printed text, as `HH:MM`, with seconds and an offset only where they are printed. */
export declare function readTime(printed: string): string[];
/** The ISO spellings of a time, or of a date and time, the most faithful first. None makes up an offset. */
export declare function spellings(iso: string): string[];
