/** Lower case, trimmed, with each run of white space as one space. */
export declare function normalise(text: string): string;
/** One less the Levenshtein distance over the longer length, in code points. */
export declare function similarity(first: string, second: string): number;
/**
 * Normalised Levenshtein similarity (Biten et al. 2019) to the closest accepted answer, or 0 from half the letters
 * wrong. With no accepted answer only `null` is right. ANLS is the mean of this score.
 */
export declare function anls(text: string | null, accepted: readonly string[]): number;
