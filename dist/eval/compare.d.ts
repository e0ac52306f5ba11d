export type Scalar = string | number | boolean;
export declare function isIsoDate(value: unknown): value is string;
/**
 * Scores a value against its label, from 0 to 1. Numbers, dates and booleans are right or wrong, and text gets its
 * ANLS score. A typed value equals any text that can be read as it.
 */
export declare function compare(value: Scalar | null, label: Scalar | null): number;
