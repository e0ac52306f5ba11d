export type Pattern = Pick<RegExp, "test">;
/** A JSON Schema may come from a stranger, and one pattern in it can backtrack for years. */
export declare function inTime<T>(work: () => T): T;
export declare function patternOf(source: string): Pattern;
